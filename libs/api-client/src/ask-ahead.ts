import { request, type Credentials } from './request';

const started = new WeakMap<Credentials, Map<string, Promise<unknown>>>();

/** Starts reads whose code is still on its way. The first query of each address takes its answer. */
export function askAhead(credentials: Credentials, urls: string[]): void {
  const answers = new Map(urls.map((url) => [url, request(credentials, { url })]));
  // A failure is the query's to report.
  void Promise.allSettled(answers.values());
  started.set(credentials, answers);
}

export function takeAnswer(credentials: Credentials, url: string): Promise<unknown> | undefined {
  const answers = started.get(credentials);
  const answer = answers?.get(url);
  answers?.delete(url);
  return answer;
}
