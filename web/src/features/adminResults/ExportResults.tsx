import { ExportDialog } from '@/domain/competition/ExportDialog';
import { api, unwrap } from '@/shared/api/client';

const LISTS = [
  { list: 'placings', name: 'Placings', help: 'Who came where in each final.' },
  { list: 'marks', name: 'Full marks', help: 'Every judge, in every round.' },
  { list: 'standings', name: 'School standings', help: 'Each school’s points.' },
] as const;

export function ExportResults({ onClose }: { onClose: () => void }) {
  return (
    <ExportDialog
      title="Print or download"
      lists={LISTS}
      fetchFile={(query) =>
        unwrap(api.GET('/api/v1/desk/export', { params: { query }, parseAs: 'blob' }))
      }
      printPath={(list) => `/print-sheets?what=${list}`}
      onClose={onClose}
    >
      <p>These include finals that are not released yet.</p>
    </ExportDialog>
  );
}
