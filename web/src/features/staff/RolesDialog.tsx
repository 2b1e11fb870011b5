import { ROLE_DUTIES, ROLES, roleTitle } from '@/domain/competition/roles';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import { type Member, type Role, setRoles, staffChanged } from './api';
import styles from './staff.module.css';

interface Props {
  member: Member;
  mine: boolean;
  onSaved: (roles: Role[], was: Role[]) => void;
  onClose: () => void;
}

export function RolesDialog({ member, mine, onSaved, onClose }: Props) {
  const form = useForm({
    saved: { roles: member.roles },
    save: ({ values, was }) => setRoles(member.accountId, values.roles, was.roles).then(() => was),
    refresh: staffChanged,
    onDone: (was, values) => onSaved(values.roles, was.roles),
  });
  const { roles } = form.values;
  const choose = (roles: Role[]) => form.set({ roles });
  const removing = roles.length === 0;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Form
        form={form}
        submitLabel={removing ? 'Remove from staff' : 'Save roles'}
        danger={removing}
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
        {member.roles.includes('admin') && !roles.includes('admin') && (
          <p>
            Any API tokens and open invitations that {mine ? 'you' : 'they'} made will stop working.
          </p>
        )}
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
      </Form>
    </Dialog>
  );
}
