import type { AgentNotification } from '@agent-panel/validation/core';
import type { Profile } from '@agent-panel/validation/agents';
import { BellOutlined } from '@ant-design/icons';
import { Badge, Button, Flex, Popover } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NavigateFunction } from 'react-router-dom';
import { NotificationPanel } from './notification-panel';
import { PushPrompt } from './push-prompt';
import { useNotifications } from './use-notifications';
import { usePush } from './use-push';

export const NotificationBell = memo(function NotificationBell({
  profile,
  navigate,
}: {
  profile: Profile;
  navigate: NavigateFunction;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const notifications = useNotifications(profile, navigate);
  const push = usePush(profile.pushNotifications);
  const unread = notifications.feed?.unread ?? 0;

  function open(notification: AgentNotification): void {
    setIsOpen(false);
    notifications.open(notification);
  }

  return (
    // The panel opens inside this box, so that Tab goes from the bell into it.
    <Flex>
      <Popover
        trigger="click"
        placement={i18n.dir() === 'rtl' ? 'bottomLeft' : 'bottomRight'}
        arrow={false}
        open={isOpen}
        destroyOnHidden
        content={
          <NotificationPanel {...notifications} open={open}>
            <PushPrompt {...push} />
          </NotificationPanel>
        }
        getPopupContainer={(button) => button.parentElement ?? document.body}
        onOpenChange={setIsOpen}
      >
        <Button
          type="text"
          aria-label={t('Notifications, {{unread}} unread', { unread })}
          aria-expanded={isOpen}
          icon={
            <Badge count={unread} size="small">
              <BellOutlined style={{ fontSize: 17 }} />
            </Badge>
          }
        />
      </Popover>
    </Flex>
  );
});
