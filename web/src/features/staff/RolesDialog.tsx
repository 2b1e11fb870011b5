import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ROLE_DUTIES, ROLES, roleTitle } from '@/domain/competition/roles';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { MutationForm } from '@/shared/ui/MutationForm';
import { Notice } from '@/shared/ui/States';
import { type Member, type Role, setRoles } from './api';
import styles from './staff.module.css';

interface Props {
  member: Member;
  mine: boolean;
  onSaved: (roles: Role[]) => void;
  onClose: () => void;
}

export function RolesDialog({ member, mine, onSaved, onClose }: Props) {
  const [roles, choose] = useState(member.roles);
  const save = useMutation({
    mutationFn: () => setRoles(member.accountId, roles),
    onSuccess: () => onSaved(roles),
  });
  const removing = roles.length === 0;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <MutationForm
        mutation={save}
        submitLabel={removing ? 'Remove from staff' : 'Save roles'}
        danger={removing}
        cancellable
      >
        <fieldset className={styles.choices}>
          <legend className="visually-hidden">Roles</legend>
          {ROLES.map((role) => {
            const fixed = member.owner && role === 'admin';
            return (
              <label key={role}>
                <input
                  type="checkbox"
                  checked={roles.includes(role)}
                  disabled={fixed}
                  onChange={({ target }) =>
                    choose(target.checked ? [...roles, role] : roles.filter((r) => r !== role))
                  }
                />
                <strong>{roleTitle(role)}</strong>{' '}
                <span>{fixed ? 'The owner is always an admin.' : ROLE_DUTIES[role]}</span>
              </label>
            );
          })}
        </fieldset>
        {mine && !roles.includes('admin') ? (
          <Notice tone="warn">
            You will lose this screen. Only another admin can give it back.
          </Notice>
        ) : removing ? (
          <Notice tone="warn">
            With no role, {member.name} is removed at once, and needs a new invitation to return.
          </Notice>
        ) : (
          !member.owner && (
            <Button
              size="small"
              variant="quiet"
              className={styles.remove}
              onClick={() => choose([])}
            >
              Remove from staff…
            </Button>
          )
        )}
      </MutationForm>
    </Dialog>
  );
}
