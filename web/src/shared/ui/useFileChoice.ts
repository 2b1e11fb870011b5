import { type ChangeEvent, type DragEvent, useId, useState } from 'react';

/** One file, chosen or dropped. Spread `input` on an <input>, and `target` on where it may land. */
export function useFileChoice(
  onFile: (file: File) => void,
  { accept, disabled }: { accept: string; disabled: boolean },
) {
  const id = useId();
  const [over, setOver] = useState(false);
  const take = (files: FileList | null) => {
    if (files?.[0] && !disabled) onFile(files[0]);
  };

  return {
    over,
    choose: () => document.getElementById(id)?.click(),
    input: {
      id,
      type: 'file',
      accept,
      hidden: true,
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
        take(target.files);
        // Otherwise choosing the same file again, after correcting it, would fire no change event.
        target.value = '';
      },
    },
    target: {
      onDragOver: (event: DragEvent) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setOver(true);
      },
      onDragLeave: () => setOver(false),
      onDrop: (event: DragEvent) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files);
      },
    },
  };
}
