import { GlobalOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage } from './language-preference';

/** Each in its own words, for someone who cannot read the other. */
const OWN_NAMES = { en: 'English', ar: 'العربية' };

interface Props extends Pick<ButtonProps, 'type' | 'className'> {
  onSwitch?(): void;
}

export function LanguageSwitch({ onSwitch, ...button }: Props): ReactNode {
  const other = useTranslation().i18n.language === 'ar' ? 'en' : 'ar';

  async function switchLanguage(): Promise<void> {
    onSwitch?.();
    await chooseLanguage(other);
  }

  return (
    <Button {...button} icon={<GlobalOutlined aria-hidden />} onClick={switchLanguage}>
      <bdi lang={other}>{OWN_NAMES[other]}</bdi>
    </Button>
  );
}
