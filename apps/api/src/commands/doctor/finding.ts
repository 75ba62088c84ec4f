/** `warn` is something that a site can run without. */
export interface Finding {
  level: 'ok' | 'warn' | 'FAIL';
  text: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warn = (text: string): Finding => ({ level: 'warn', text });
export const fail = (text: string): Finding => ({ level: 'FAIL', text });
