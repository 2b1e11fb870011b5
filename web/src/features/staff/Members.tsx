import { useState } from 'react';
import { ROLES, roleTitle } from '@/domain/competition/roles';
import { useSession } from '@/shared/api/session';
import { Section } from '@/shared/ui/AdminPage';
import { Badge } from '@/shared/ui/Badge';
import { Button } from '@/shared/ui/Button';
import { useOutcome } from '@/shared/ui/useOutcome';
import { type Invitation, type Member, type Role, setRoles, staffChanged } from './api';
import { HandOverDialog } from './HandOverDialog';
import { RolesDialog } from './RolesDialog';
import styles from './staff.module.css';

export function Members({
  members,
  invitations,
}: {
  members: Member[];
  invitations: Invitation[];
}) {
  const me = useSession().data?.account?.id;
  const owner = members.find((member) => member.owner);
  const others = members.filter((member) => !member.owner);
  const mayHandOver = others.length > 0 && (!owner || owner.accountId === me);

  const [editing, setEditing] = useState<Member>();
  const [handingOver, setHandingOver] = useState(false);
  const outcome = useOutcome();

  function reportRoles({ accountId, name }: Member, roles: Role[], was: Role[]): void {
    if (roles.length === 0) return outcome.report({ message: `Removed ${name}.` });
    // An admin's tokens and invitations go with the role, and would not come back with it.
    const permanent = was.includes('admin') && !roles.includes('admin');
    outcome.report({
      message: `Changed the roles of ${name}.`,
      undo: permanent ? undefined : () => setRoles(accountId, was, roles).finally(staffChanged),
    });
  }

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
      {outcome.view}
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
          member={members.find(({ accountId }) => accountId === editing.accountId) ?? editing}
          invitations={invitations}
          mine={editing.accountId === me}
          onClose={() => setEditing(undefined)}
          onSaved={(roles, was) => {
            setEditing(undefined);
            reportRoles(editing, roles, was);
          }}
        />
      )}
      {handingOver && (
        <HandOverDialog
          candidates={others}
          fromMe={Boolean(owner)}
          onClose={() => setHandingOver(false)}
        />
      )}
    </Section>
  );
}
