class Refusal {
  constructor(
    readonly status,
    readonly body,
  ) {}
}

/** An answer that is a failure. */
export const refusal = (status, message?, errors?) => new Refusal(status, { message, errors });

/** No answer: the network is down. */
export const OFFLINE = new Refusal(0, null);

/** Gives each answer in turn, and the last one from then on. */
export function inTurn(...answers) {
  return (call) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return typeof answer === 'function' ? answer(call) : answer;
  };
}

export const pageOf = (content, page = {}) => ({
  content,
  number: 0,
  totalPages: Math.min(content.length, 1),
  totalElements: content.length,
  ...page,
});

const matches = (pattern, route) => new RegExp(`^${pattern.replaceAll('*', '[^/]+')}$`).test(route);

/**
 * Stands in for the server, below the real API client. A route such as `'PUT /api/drafts/*'` has an
 * answer, or a function from `{ body, params, headers }` to one. A call with no route fails the test.
 * `api.sent(route)` lists the calls so far, and `api.routes` can be changed midway.
 */
export function fakeApi(routes) {
  const calls = [];

  window.XMLHttpRequest = class {
    upload = {};
    headers = {};

    open(method, url) {
      const { pathname, searchParams } = new URL(url, location.href);
      this.call = { route: `${method} ${pathname}`, params: Object.fromEntries(searchParams) };
    }

    setRequestHeader(name, value) {
      this.headers[name] = value;
    }

    abort() {
      this.onabort();
    }

    async send(sent) {
      const body = typeof sent === 'string' ? JSON.parse(sent) : sent;
      const call = { ...this.call, headers: this.headers, body };
      calls.push(call);
      const pattern = Object.keys(routes).findLast((each) => matches(each, call.route));
      if (!pattern) console.error(`Nothing answers ${call.route}`);
      const given = pattern ? routes[pattern] : OFFLINE;
      const answer = await (typeof given === 'function' ? given(call) : given);
      if (answer === OFFLINE) return this.onerror();
      this.status = answer instanceof Refusal ? answer.status : 200;
      this.response = JSON.stringify(answer instanceof Refusal ? answer.body : (answer ?? null));
      this.onload();
    }
  };

  return { routes, sent: (pattern) => calls.filter(({ route }) => matches(pattern, route)) };
}
