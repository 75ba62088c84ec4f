import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { ON_OFFER } from '@agent-panel/domain/listings';
import { useLeaveGuard } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { MarkInput, ShownShortlist } from '@agent-panel/validation/deals';
import { CalendarOutlined, CheckOutlined, DislikeOutlined, LikeOutlined } from '@ant-design/icons';
import { Button, Input, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMarkListingMutation } from './shortlist-api';
import styles from './shortlist.module.css';

/** Pressing an answer again takes it back. */
export function MarkButtons({
  token,
  item,
}: {
  token: string;
  item: ShownShortlist['items'][number];
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [markListing, { isLoading, originalArgs }] = useMarkListingMutation();
  const { listing, reaction, wantsViewing, comment } = item;

  const [typed, setTyped] = useState<string>();
  const isUnsent = typed !== undefined && typed.trim() !== (comment ?? '');
  useLeaveGuard(isUnsent);

  // What is typed goes with any answer, since the buttons read as sending it.
  const mark = (answer: MarkInput): Promise<boolean> =>
    act(
      () =>
        markListing({
          token,
          id: listing.id,
          body: { ...answer, ...(isUnsent && { comment: typed }) },
        }),
      { success: t('Your agent will see this') },
    );
  // The second half of a double click would take the first back.
  const toggle = (isOn: boolean, body: MarkInput): ButtonProps => ({
    type: isOn ? 'primary' : 'default',
    'aria-pressed': isOn,
    onClick: ({ detail }) => detail < 2 && mark(body),
  });
  const react = (choice: 'liked' | 'disliked'): ButtonProps =>
    toggle(reaction === choice, { reaction: reaction === choice ? null : choice });
  const [like, dislike] = [react('liked'), react('disliked')];

  return (
    <div className={styles.marks}>
      <Button icon={<LikeOutlined aria-hidden />} {...like}>
        {t('I like it')}
      </Button>
      <Button icon={<DislikeOutlined aria-hidden />} {...dislike}>
        {t('Not for me')}
      </Button>
      {ON_OFFER.includes(listing.availability) && (
        <Button
          icon={wantsViewing ? <CheckOutlined aria-hidden /> : <CalendarOutlined aria-hidden />}
          {...toggle(wantsViewing, { wantsViewing: !wantsViewing })}
        >
          {t('Ask for a Viewing')}
        </Button>
      )}
      <Input.Search
        dir="auto"
        aria-label={t('A comment, or when you are free')}
        placeholder={t('A comment, or when you are free')}
        maxLength={CLIENT_LIMITS.note}
        value={typed ?? comment ?? ''}
        onChange={({ target }) => setTyped(target.value)}
        enterButton={<Button>{t('Send')}</Button>}
        loading={isLoading && originalArgs?.body.comment !== undefined}
        onSearch={() => isUnsent && mark({})}
      />
    </div>
  );
}
