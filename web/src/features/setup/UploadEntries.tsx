import { SheetImport } from '@/domain/sheets/SheetImport';
import { CloseButton, Dialog } from '@/shared/ui/Dialog';
import { reread } from './api/queries';

export function UploadEntries({ onClose }: { onClose: () => void }) {
  function close() {
    void reread();
    onClose();
  }
  return (
    <Dialog
      title="Upload entries"
      onClose={close}
      actions={<CloseButton variant="quiet">Close</CloseButton>}
    >
      <SheetImport />
    </Dialog>
  );
}
