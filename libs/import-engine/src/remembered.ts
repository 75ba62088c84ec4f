/** Works an answer out when it is first asked for. A file asks the same few things thousands of times, or never. */
export function remembered<Key, Answer>(find: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, find(key));
    return answers.get(key) as Answer;
  };
}
