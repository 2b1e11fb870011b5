import type { ComponentProps } from 'react';
import type { SettingsForm } from './SettingsForm';

type Frame = Omit<ComponentProps<typeof SettingsForm>, 'children'>;

/** One save bar for drafts that are saved by different requests. */
export function combineDrafts(...frames: Frame[]): Frame {
  return {
    dirty: frames.some(({ dirty }) => dirty),
    fields: frames.flatMap(({ fields = [] }) => fields),
    saving: {
      isPending: frames.some(({ saving }) => saving.isPending),
      isSuccess: frames.some(({ saving }) => saving.isSuccess),
      error: frames.find(({ saving }) => saving.error)?.saving.error,
      reset: () => frames.forEach(({ saving }) => saving.reset()),
    },
    onSave: () => frames.filter(({ dirty }) => dirty).forEach(({ onSave }) => onSave()),
    onDiscard: () => {
      const restores = frames.filter(({ dirty }) => dirty).map(({ onDiscard }) => onDiscard());
      return () => restores.forEach((restore) => restore());
    },
  };
}
