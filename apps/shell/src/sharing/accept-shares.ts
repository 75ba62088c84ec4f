/** Only the installed app is offered by a phone's Share button, so a mere tab needs no worker. */
export function acceptShares(): () => void {
  function register(): void {
    if ('serviceWorker' in navigator)
      navigator.serviceWorker
        .register(new URL('./share-worker.ts', import.meta.url), { scope: '/share-target/' })
        // The next start tries again.
        .catch(() => undefined);
  }
  if (matchMedia('(display-mode: standalone)').matches) register();
  addEventListener('appinstalled', register);
  return () => removeEventListener('appinstalled', register);
}
