import styles from './toast.module.css';

const TOAST_SECONDS = 3;

/** Every app's toasts stand in one element, so that none covers another's. */
const STACK_ID = 'toasts';

function stack(): HTMLElement {
  const found = document.getElementById(STACK_ID);
  if (found) return found;
  const made = Object.assign(document.createElement('div'), { id: STACK_ID });
  made.className = styles.stack ?? '';
  return document.body.appendChild(made);
}

function toastOf(tone: string): (text: string, seconds?: number) => void {
  return (text, seconds = TOAST_SECONDS) => {
    const element = document.createElement('div');
    element.className = styles.toast ?? '';
    element.dataset['tone'] = tone;
    element.setAttribute('role', 'alert');
    element.textContent = text;

    let timer: ReturnType<typeof setTimeout>;
    const removeLater = (): void => {
      timer = setTimeout(() => element.remove(), seconds * 1000);
    };
    element.addEventListener('pointerenter', () => clearTimeout(timer));
    element.addEventListener('pointerleave', removeLater);
    stack().append(element);
    removeLater();
  };
}

/**
 * Says how an action ended, and stays while it is pointed at. antd's `message` runs at every frame
 * for as long as it shows, which on a phone costs more than most actions do.
 */
export const toast = {
  success: toastOf('success'),
  info: toastOf('info'),
  warning: toastOf('warning'),
  error: toastOf('error'),
};
