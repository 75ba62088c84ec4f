import { callTo, request } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { RowList, useAction, useDownload, useFormat } from '@agent-panel/ui/core';
import type { Person, PersonQuery } from '@agent-panel/validation/firms';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AS_FILE, useErasePersonMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';

interface Props {
  asked: PersonQuery;
  person: Person;
  onChoose(contactId: number): void;
  onErased(): void;
}

function Row({
  title,
  facts,
  children,
}: {
  title: string | null;
  facts: (string | null)[];
  children?: ReactNode;
}): ReactNode {
  return (
    <li>
      <div className={styles.words}>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        {facts.filter(Boolean).map((fact, index) => (
          <bdi key={index} className={styles.quiet}>
            {fact}
          </bdi>
        ))}
      </div>
      {children}
    </li>
  );
}

export function FoundPerson({ asked, person, onChoose, onErased }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { credentials } = useHost().session;
  const format = useFormat();
  const { pending, download } = useDownload();
  const [erasePerson] = useErasePersonMutation();
  const { people, isAmbiguous, total, leads, owns = [], reviews, lockedUntil } = person;

  const confirmErasing = (): Promise<boolean> =>
    act(() => erasePerson(asked), {
      ask: {
        title: t('Erase this person for good?'),
        content: [
          t('This cannot be undone. Their leads ({{total}}) go, with every note and viewing.', {
            total,
          }),
          t(
            'So do their details as an owner, and the reviews listed here. Deals keep their figures.',
          ),
          lockedUntil
            ? t(
                'They had a won deal, so their name, phones, emails and documents stay in a locked file until {{day}}. Only managers can open it.',
                { day: format.date(lockedUntil) },
              )
            : t('Their documents go too.'),
        ].join(' '),
        okText: t('Erase'),
        isDanger: true,
      },
      success: t('The person was erased'),
      onDone: onErased,
    });
  const save = (): Promise<boolean> =>
    download('person.json', () =>
      request(credentials, callTo('POST /api/agency/people/export', { body: asked, ...AS_FILE })),
    );

  if (people.length === 0)
    return <Alert type="info" title={t('The firm knows nobody with this phone or email.')} />;
  if (isAmbiguous)
    return (
      <>
        <Alert
          showIcon
          type="warning"
          title={t('Different people have had this phone or email. Choose one of them.')}
        />
        <RowList>
          {people.map(({ id, name }) => (
            <Row key={id} title={name} facts={[]}>
              <Button aria-label={t('Choose {{name}}', { name })} onClick={() => onChoose(id)}>
                {t('Choose')}
              </Button>
            </Row>
          ))}
        </RowList>
      </>
    );
  return (
    <>
      <RowList>
        {people.map(({ id, name }) => (
          <Row key={`person-${id}`} title={name} facts={[t('Leads found: {{total}}', { total })]} />
        ))}
        {leads.map(({ id, name, phone, email, propertyName, agentName, createdAt }) => (
          <Row
            key={id}
            title={t('Lead of {{day}}', { day: format.date(createdAt) })}
            facts={[name, phone, email, propertyName, agentName]}
          />
        ))}
        {owns.map(({ listingId, listingName, ownerName }) => (
          <Row
            key={`owns-${listingId}`}
            title={t('Owner of {{name}}', { name: listingName })}
            facts={[ownerName]}
          />
        ))}
        {reviews.map(({ id, review }) => (
          <Row key={`review-${id}`} title={t('A public review in their name')} facts={[review]} />
        ))}
      </RowList>
      <Flex wrap justify="end" gap="small">
        <Button loading={Boolean(pending)} onClick={save}>
          {t('Export')}
        </Button>
        <Button danger onClick={confirmErasing}>
          {t('Erase')}
        </Button>
      </Flex>
    </>
  );
}
