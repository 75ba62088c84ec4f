import type { Listing } from '@agent-panel/validation/listings';
import { CompassOutlined, PlayCircleOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export type TouredListing = Partial<Pick<Listing, 'videoUrl' | 'tourUrl'>>;

/** Links, not frames: the page runs nothing of another site's. */
export function TourLinks({ listing }: { listing: TouredListing }): ReactNode {
  const { t } = useTranslation();
  const links = [
    {
      href: listing.videoUrl,
      label: t('Watch the video'),
      icon: <PlayCircleOutlined aria-hidden />,
    },
    {
      href: listing.tourUrl,
      label: t('Take the virtual tour'),
      icon: <CompassOutlined aria-hidden />,
    },
  ].flatMap(({ href, ...link }) => (href ? { href, ...link } : []));
  if (links.length === 0) return null;

  return (
    <Flex wrap gap="small">
      {links.map(({ href, label, icon }) => (
        <Button
          key={label}
          href={href}
          title={href}
          icon={icon}
          target="_blank"
          rel="noreferrer nofollow"
        >
          {label}
        </Button>
      ))}
    </Flex>
  );
}
