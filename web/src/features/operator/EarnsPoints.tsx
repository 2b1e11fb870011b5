import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '@/shared/api/client';
import { messageOf } from '@/shared/api/problem';
import { queryClient } from '@/shared/api/queryClient';
import { Notice } from '@/shared/ui/States';
import { Switch } from '@/shared/ui/Switch';
import type { Managed } from './api';

export function EarnsPoints({ competition }: { competition: Managed }) {
  const [saved, setSaved] = useState(competition.earnsPoints);
  const change = useMutation({
    mutationFn: (earnsPoints: boolean) =>
      unwrap(
        api.PUT('/api/v1/operator/competitions/{slug}/points', {
          params: { path: { slug: competition.slug } },
          body: { earnsPoints },
        }),
      ),
    onSuccess: ({ earnsPoints }) => {
      setSaved(earnsPoints);
      return queryClient.invalidateQueries({ queryKey: ['operator'] });
    },
  });
  return (
    <>
      <Switch
        name="Earns points"
        help="Its placings count towards dancers’ YCN points. Switch it off for a mock or in-house competition."
        on={change.isPending ? change.variables : saved}
        busy={change.isPending}
        onChange={change.mutate}
      />
      {change.error && <Notice tone="bad">{messageOf(change.error)}</Notice>}
    </>
  );
}
