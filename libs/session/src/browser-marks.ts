// In localStorage, so that all tabs read them and hear of a change.
const SIGNED_IN = 'signedIn';
const SIGNED_OUT = 'signedOut';
const CONFIRMED = 'confirmed';

/** What the browser as a whole knows of its one sign-in, since no script can read the cookie. */
export const marks = {
  isSignedIn: (): boolean => localStorage.getItem(SIGNED_IN) !== null,
  /** Undefined when nobody is signed in, or an older shell left the mark. */
  accountId: (): number | undefined => Number(localStorage.getItem(SIGNED_IN)) || undefined,
  isSignedOut: (): boolean => localStorage.getItem(SIGNED_OUT) !== null,
  /** The server has yet to hear of the sign-out, so the cookie still works. */
  owesSignOut: (): boolean => marks.isSignedOut() && localStorage.getItem(SIGNED_OUT) !== CONFIRMED,

  signIn(accountId: number): void {
    localStorage.setItem(SIGNED_IN, String(accountId));
    localStorage.removeItem(SIGNED_OUT);
  },
  lapse: (): void => localStorage.removeItem(SIGNED_IN),
  signOut(): void {
    localStorage.setItem(SIGNED_OUT, 'yes');
    marks.lapse();
  },
  confirmSignOut(): void {
    if (marks.isSignedOut()) localStorage.setItem(SIGNED_OUT, CONFIRMED);
  },

  onChangeElsewhere(listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === SIGNED_IN || key === SIGNED_OUT) listener();
    });
  },
};
