import { useHost } from '@agent-panel/remote-kit';
import {
  EmptyState,
  PagedList,
  PageHeader,
  RowList,
  SearchBox,
  usePageParam,
} from '@agent-panel/ui/core';
import type { Account } from '@agent-panel/validation/agents';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { NoMatches } from '../lists/no-matches';
import { useSearchParam } from '../lists/use-search-param';
import { NewAccountDialog } from './account-dialogs';
import { AccountRow } from './account-row';
import { useAccountsQuery } from './accounts-api';
import { useRoleOptions } from './use-role-options';

export function AccountsView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const [text, search] = useSearchParam();
  const [isAdding, setIsAdding] = useState(false);
  const roles = useRoleOptions();
  const roleId = roles.find(({ value }) => String(value) === params['role'])?.value;

  return (
    <>
      <PageHeader title={t('Accounts')} description={t('Everyone who can sign in.')}>
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setIsAdding(true)}
        >
          {t('New Account')}
        </Button>
      </PageHeader>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search by name or email...')}
          onSearch={search}
        />
        <Select<number>
          aria-label={t('Filter by role')}
          virtual={false}
          popupMatchSelectWidth={false}
          value={roleId ?? 0}
          options={[{ value: 0, label: t('All roles') }, ...roles]}
          onChange={(role) => setParams({ role: role || undefined, page: undefined })}
        />
      </div>
      <PagedList<Account>
        query={useAccountsQuery({ roleId, search: text, page })}
        failure={t('Failed to fetch accounts')}
        empty={text ? <NoMatches /> : <EmptyState title={t('No account has this role yet')} />}
        onPage={setPage}
      >
        {(accounts) => (
          <RowList>
            {accounts.map((account) => (
              <AccountRow key={account.id} account={account} />
            ))}
          </RowList>
        )}
      </PagedList>
      {isAdding && <NewAccountDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
