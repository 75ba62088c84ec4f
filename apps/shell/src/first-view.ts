/**
 * The server puts a listing's main facts, or the newest listings, before the app, which stays hidden behind them until it has
 * a page or a failure to show. Which remote draws that page, and how, is not known here.
 */
export function replaceFirstView(root: HTMLElement): void {
  const firstView = document.getElementById('first-view');
  if (!firstView) return;
  const isList = firstView.querySelector('ul') !== null;
  const observer = new MutationObserver(() => {
    const isLoading = root.querySelector('main [role=status] .ant-skeleton');
    if (!root.querySelector('main :is(h1, a, button)') || (isLoading && isList)) return;
    firstView.remove();
    observer.disconnect();
  });
  observer.observe(root, { childList: true, subtree: true });
}
