import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ROLES, roleTitle } from '@/domain/competition/roles';
import { messageOf } from '@/shared/api/problem';
import { useSession } from '@/shared/api/session';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { Notice } from '@/shared/ui/States';
import { UndoBar } from '@/shared/ui/UndoBar';
import { type Member, setRoles } from './api';
import { HandOverDialog } from './HandOverDialog';
import { RolesDialog } from './RolesDialog';
import styles from './staff.module.css';

export function Members({ members }: { members: Member[] }) {
  const me = useSession().data?.account?.id;
  const owner = members.find((member) => member.owner);
  const heirs = members.filter((member) => !member.owner);
  const mayHandOver = heirs.length > 0 && (!owner || owner.accountId === me);

  const [editing, setEditing] = useState<Member>();
  const [handingOver, setHandingOver] = useState(false);
  const [changed, setChanged] = useState<Member>();
  const undo = useMutation({
    mutationFn: ({ accountId, roles }: Member) => setRoles(accountId, roles),
    onMutate: () => setChanged(undefined),
  });

  return (
    <Section
      title="Members"
      actions={
        mayHandOver && (
          <Button size="small" variant="quiet" onClick={() => setHandingOver(true)}>
            {owner ? 'Hand over ownership' : 'Choose an owner'}
          </Button>
        )
      }
    >
      {undo.error && <Notice tone="bad">That wasn’t undone. {messageOf(undo.error)}</Notice>}
      <ul className={styles.rows}>
        {members.map((member) => (
          <li key={member.accountId}>
            <div className={styles.who}>
              <strong>
                {member.name}
                {member.accountId === me && <span> (you)</span>}
              </strong>
              <p>{member.email}</p>
            </div>
            <div className={styles.badges}>
              {member.owner && <Badge tone="accent">Owner</Badge>}
              {ROLES.filter((role) => member.roles.includes(role)).map((role) => (
                <Badge key={role}>{roleTitle(role)}</Badge>
              ))}
            </div>
            <div className={styles.buttons}>
              <Button size="small" onClick={() => setEditing(member)}>
                Change roles<span className="visually-hidden"> of {member.name}</span>
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {editing && (
        <RolesDialog
          member={editing}
          mine={editing.accountId === me}
          onClose={() => setEditing(undefined)}
          onSaved={(roles) => {
            setEditing(undefined);
            undo.reset();
            setChanged(roles.length > 0 ? editing : undefined);
          }}
        />
      )}
      {handingOver && (
        <HandOverDialog
          heirs={heirs}
          fromMe={Boolean(owner)}
          onClose={() => setHandingOver(false)}
        />
      )}
      {changed && (
        <UndoBar
          key={changed.accountId + changed.roles.join()}
          onUndo={() => undo.mutate(changed)}
          onClose={() => setChanged(undefined)}
        >
          Changed the roles of {changed.name}.
        </UndoBar>
      )}
    </Section>
  );
}
