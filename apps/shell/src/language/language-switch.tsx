import { GlobalOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage } from './language-preference';

/** Each in its own words, for someone who cannot read the other. */
const OWN_NAMES = { en: 'English', ar: 'العربية' };

export function LanguageSwitch(props: Pick<ButtonProps, 'type' | 'className'>): ReactNode {
  const other = useTranslation().i18n.language === 'ar' ? 'en' : 'ar';
  return (
    <Button {...props} icon={<GlobalOutlined aria-hidden />} onClick={() => chooseLanguage(other)}>
      <bdi lang={other}>{OWN_NAMES[other]}</bdi>
    </Button>
  );
}
