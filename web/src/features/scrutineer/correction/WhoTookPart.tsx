import { useState } from 'react';
import { WalkOn } from '@/domain/deck/naming/WalkOn';
import type { Roster } from '@/domain/deck/roster';
import type { Judge, Sheet } from '@/domain/scrutineering/types';
import { PlainForm } from '@/shared/form/PlainForm';
import { useWrite, type Write } from '@/shared/form/useWrite';
import { Dialog } from '@/shared/ui/Dialog';
import forms from '../forms.module.css';
import { KeyButton } from '../keys/KeyButton';
import { PanelChoices } from '../sheet/PanelChoices';
import type { Amendment } from '../types';

interface Props {
  sheet: Sheet;
  judges: Judge[];
  roster: Roster | undefined;
  /** Later rounds are danced only by those who were recalled. */
  isFirst: boolean;
  onAmend: (amendment: Amendment) => Promise<unknown>;
}

/** The tools that put right who danced a posted round, and who judged it. */
export function WhoTookPart({ sheet, judges, roster, isFirst, onAmend }: Props) {
  const [tool, setTool] = useState<'walkOn' | 'panel'>();
  const close = () => setTool(undefined);
  const write = useWrite((amendment: Amendment) => onAmend(amendment).then(close), {
    dependsOn: tool,
  });
  return (
    <>
      {isFirst && (
        <KeyButton
          variant="quiet"
          shortcut="W"
          disabled={!roster}
          onPress={() => setTool('walkOn')}
        >
          Add a walk-on
        </KeyButton>
      )}
      <KeyButton variant="quiet" shortcut="E" onPress={() => setTool('panel')}>
        Panel
      </KeyButton>
      {tool === 'walkOn' && roster && (
        <WalkOn
          {...{ roster, write }}
          couples={sheet.couples}
          checksIn={false}
          onAdd={(walkOn) => write.run(walkOn)}
          onClose={close}
        />
      )}
      {tool === 'panel' && <Panel {...{ sheet, judges, write }} onClose={close} />}
    </>
  );
}

interface PanelProps extends Pick<Props, 'sheet' | 'judges'> {
  write: Write<Amendment>;
  onClose: () => void;
}

function Panel({ sheet, judges, write, onClose }: PanelProps) {
  const seated = sheet.panel.map(({ id }) => id);
  const [panel, setPanel] = useState(seated);
  const changed = panel.length !== seated.length || panel.some((id) => !seated.includes(id));
  return (
    <Dialog title="Who judged this round?" onClose={onClose}>
      <PlainForm
        onSubmit={() => write.run({ kind: 'panel', judgeIds: panel })}
        write={write}
        submitLabel="Change the panel"
        ready={changed && panel.length > 0}
      >
        <PanelChoices
          {...{ judges, panel }}
          onSeat={(id, seat) => setPanel(seat ? [...panel, id] : panel.filter((one) => one !== id))}
        />
        <p className={forms.note}>
          Only the panel’s cards count. You will be asked for those of a judge whom you add.
        </p>
      </PlainForm>
    </Dialog>
  );
}
