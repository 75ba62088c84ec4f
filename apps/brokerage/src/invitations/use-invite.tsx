import { RowList } from '@agent-panel/ui/core';
import type { InvitationOutcome } from '@agent-panel/validation/firms';
import { Alert, App, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInviteMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';

const OUTCOMES: Record<InvitationOutcome['outcome'], string> = {
  emailed: 'An email is on its way',
  link: 'Pass this link on',
  asked: 'Has an account, and is asked in the dashboard',
  member: 'Is already in the firm',
  unavailable: 'Has an account that cannot join',
};

const isRefused = ({ outcome }: InvitationOutcome): boolean =>
  outcome === 'member' || outcome === 'unavailable';

type Invite = (input: Parameters<ReturnType<typeof useInviteMutation>[0]>[0]) => Promise<void>;

/** Invites, and then shows what became of each address, with any links to copy. */
export function useInvite(): Invite {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const [invite] = useInviteMutation();

  function report(outcomes: InvitationOutcome[]): ReactNode {
    const refused = outcomes.filter(isRefused);
    const links = outcomes.flatMap(({ email, link }) =>
      link ? `${email}\t${location.origin}${link}` : [],
    );
    return (
      <>
        {refused.length > 0 && (
          <Alert
            showIcon
            type="error"
            title={t('Not invited')}
            description={refused.map(({ email, outcome }) => (
              <div key={email}>
                <bdi>{email}</bdi>: {t(OUTCOMES[outcome])}
              </div>
            ))}
          />
        )}
        {links.length > 0 && (
          <Typography.Paragraph
            copyable={{ text: links.join('\n'), tooltips: [t('Copy all links'), t('Copied')] }}
          >
            {t(
              'This site sends no email. Each link works once, for a week, and is shown only now.',
            )}
          </Typography.Paragraph>
        )}
        <RowList>
          {outcomes
            .filter((each) => !isRefused(each))
            .map(({ email, outcome, link }) => (
              <li key={email}>
                <div className={styles.words}>
                  <strong>{email}</strong>
                  <span className={styles.quiet}>{t(OUTCOMES[outcome])}</span>
                  {link && <Typography.Text copyable>{location.origin + link}</Typography.Text>}
                </div>
              </li>
            ))}
        </RowList>
      </>
    );
  }

  return async (input) => {
    const outcomes = await invite(input).unwrap();
    modal.info({
      title: t('Invitations'),
      icon: null,
      width: 560,
      okText: t('Done'),
      content: report(outcomes),
    });
  };
}
