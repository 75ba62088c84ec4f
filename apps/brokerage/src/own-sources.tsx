import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { Loaded, useAction } from '@agent-panel/ui/core';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSourcesMutation, useSourcesQuery } from './brokerage-api';
import { Setting } from './setting';

export function OwnSources(): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const query = useSourcesQuery(undefined);
  const [setSources, { isLoading }] = useSetSourcesMutation();
  return (
    <Setting
      title={t('Your own sources')}
      text={t(
        'Type one, such as Referral, and press Enter. Leads keep a source that you take away.',
      )}
    >
      <Loaded query={query}>
        {({ sources }) => (
          <Select
            mode="tags"
            open={false}
            suffixIcon={null}
            style={{ inlineSize: '100%' }}
            aria-label={t('Your own sources')}
            maxCount={LEAD_LIMITS.sources}
            loading={isLoading}
            value={sources}
            onChange={(names) =>
              !isLoading && act(() => setSources(names), { success: t('Saved') })
            }
          />
        )}
      </Loaded>
    </Setting>
  );
}
