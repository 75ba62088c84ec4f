import { useHost } from '@agent-panel/remote-kit';
import { Picture, readValue, useAction, useFormat } from '@agent-panel/ui/core';
import { usePrice } from '@agent-panel/ui/listings';
import { DeleteOutlined, EditOutlined, FileTextOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import { useDeleteDraftMutation, type FormDraft } from './drafts-api';
import styles from './drafts.module.css';

export function DraftRow({ draft: { id, values, updatedAt } }: { draft: FormDraft }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { openSection } = useHost().navigation;
  const format = useFormat();
  const priceOf = usePrice();
  const nameId = useId();
  const [deleteDraft] = useDeleteDraftMutation();
  const amount = readValue(values.amount);
  const { address, mainImageURL, projectIdOfThis } = values;
  const name = values.name?.trim() || t('Untitled Property');

  const confirmDelete = (): Promise<boolean> =>
    act(() => deleteDraft(id), {
      ask: {
        title: t('Delete this draft?'),
        content: t('“{{name}}” will be deleted for good.', { name }),
        okText: t('Delete'),
        isDanger: true,
      },
      success: t('Draft deleted'),
      failure: (cause) => describeFailure(cause, t),
    });

  const resume = (): void =>
    openSection('add-property', { step: 'form', project: projectIdOfThis ?? undefined, draft: id });

  return (
    <article className={styles.row} aria-labelledby={nameId}>
      <div className={styles.picture}>
        {mainImageURL ? <Picture url={mainImageURL} alt="" /> : <FileTextOutlined aria-hidden />}
      </div>
      <div className={styles.text}>
        <h2 id={nameId}>
          <bdi>{name}</bdi>
        </h2>
        {amount ? (
          <div>{priceOf({ ...values, amount, numOfCheques: readValue(values.numOfCheques) })}</div>
        ) : null}
        {address && (
          <p>
            <bdi>{address}</bdi>
          </p>
        )}
        <p>{t('Last saved {{time}}', { time: format.dateTime(updatedAt) })}</p>
      </div>
      <Flex gap="small">
        <Button icon={<EditOutlined aria-hidden />} aria-describedby={nameId} onClick={resume}>
          {t('Continue')}
        </Button>
        <Button
          danger
          icon={<DeleteOutlined aria-hidden />}
          aria-describedby={nameId}
          onClick={confirmDelete}
        >
          {t('Delete')}
        </Button>
      </Flex>
    </article>
  );
}
