import { whatsAppLink } from '@agent-panel/domain/core';
import { useListingName } from '@agent-panel/ui/listings';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import { PrinterOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { Breadcrumb, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import shared from '../marketplace.module.css';
import { usePageLink } from '../use-page-link';
import styles from './property.module.css';

interface Props {
  listing: PublicListing;
  url: string;
  onInquire(): void;
}

export function PropertyHeader({ listing, url, onInquire }: Props): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const nameOf = useListingName();
  const { area, project, hasProjectPage, propertyCategory, viewCount } = listing;
  const trail = [
    { title: t('All properties'), ...linkTo('/') },
    ...(area ? [{ title: t(area.name), ...linkTo(`/?area=${area.id}`) }] : []),
    ...(propertyCategory
      ? [{ title: t(propertyCategory.name), ...linkTo(`/?category=${propertyCategory.id}`) }]
      : []),
    ...(project
      ? [
          {
            title: <bdi>{project.name}</bdi>,
            ...(hasProjectPage && linkTo(`/project/${project.id}`)),
          },
        ]
      : []),
  ];

  return (
    <div className={styles.header}>
      <div>
        <Breadcrumb className={shared.screenOnly} items={trail} />
        <h1 className={shared.title}>
          <bdi>{nameOf(listing)}</bdi>
        </h1>
        {viewCount > 0 && (
          <p className={`${shared.quiet} ${shared.screenOnly}`}>
            {t('{{count, number}} views', { count: viewCount, defaultValue_one: '1 view' })}
          </p>
        )}
      </div>
      <Flex wrap align="center" gap="small" className={shared.screenOnly}>
        {!listing.isSold && (
          <Button type="primary" className={styles.toForm} onClick={onInquire}>
            {t('Inquire')}
          </Button>
        )}
        <Button
          href={whatsAppLink('', url)}
          target="_blank"
          rel="noreferrer"
          icon={<WhatsAppOutlined aria-hidden />}
        >
          {t('Share')}
        </Button>
        <Button icon={<PrinterOutlined aria-hidden />} onClick={() => print()}>
          {t('Brochure')}
        </Button>
      </Flex>
    </div>
  );
}
