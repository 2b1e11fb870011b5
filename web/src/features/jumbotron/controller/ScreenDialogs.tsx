import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Dialog } from '@/shared/ui/Dialog';
import { TextAreaField, TextField } from '@/shared/ui/Field';
import { addScreen, changeScreen, rereadScreens, type Screen, screenPath } from '../api';

interface Props {
  screen: Screen;
  onClose: () => void;
}

export function AddScreen({ onClose }: Pick<Props, 'onClose'>) {
  const form = useForm({
    saved: { name: '' },
    save: ({ values }) => addScreen(values.name),
    refresh: rereadScreens,
    onDone: onClose,
  });
  return (
    <Dialog title="Add a screen" onClose={onClose}>
      <Form form={form} submitLabel="Add" ready={form.values.name.trim() !== ''}>
        <TextField
          data-autofocus
          label="Name"
          hint="Say where it is, such as “Lobby”. It gets an address of its own."
          {...form.field('name')}
        />
      </Form>
    </Dialog>
  );
}

export function EditScreen({ screen, onRemove, onClose }: Props & { onRemove?: () => void }) {
  const form = useForm({
    saved: { name: screen.name },
    save: ({ changes }) => changeScreen(screen, changes),
    refresh: rereadScreens,
    onDone: onClose,
  });
  return (
    <Dialog title={`Edit ${screen.name}`} onClose={onClose}>
      <Form
        form={form}
        ready={form.values.name.trim() !== ''}
        extra={
          onRemove && (
            <Button variant="danger" onClick={onRemove}>
              Remove
            </Button>
          )
        }
      >
        <TextField label="Name" hint="Its address stays the same." {...form.field('name')} />
        <CopyLink label="Address" link={location.origin + screenPath(screen)} />
      </Form>
    </Dialog>
  );
}

export function WriteMessage({ screen, onClose }: Props) {
  const form = useForm({
    saved: { text: screen.show.text ?? '' },
    save: ({ values: { text } }) =>
      changeScreen(screen, { show: { ...screen.show, mode: 'message', roundId: null, text } }),
    refresh: rereadScreens,
    onDone: onClose,
  });
  return (
    <Dialog title={`Message on ${screen.name}`} onClose={onClose}>
      <Form form={form} submitLabel="Show" ready={form.values.text.trim() !== ''}>
        <TextAreaField
          data-autofocus
          label="Message"
          hint="The fewer the words, the larger they are."
          {...form.field('text')}
        />
      </Form>
    </Dialog>
  );
}
