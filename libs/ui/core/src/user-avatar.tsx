import { thumbnailUrl } from '@agent-panel/domain/core';
import { UserOutlined } from '@ant-design/icons';
import { Avatar } from 'antd';
import type { ReactNode } from 'react';

const PLACEHOLDER_COLOURS = {
  flex: 'none',
  background: 'var(--ant-color-primary-bg)',
  color: 'var(--ant-color-link)',
};

/** Decorative: the name always stands beside it. A missing or broken picture shows the placeholder. */
export function UserAvatar({
  url,
  size,
}: {
  url: string | null | undefined;
  size: number;
}): ReactNode {
  return (
    <Avatar
      alt=""
      size={size}
      src={url ? thumbnailUrl(url) : undefined}
      icon={<UserOutlined aria-hidden />}
      style={PLACEHOLDER_COLOURS}
    />
  );
}
