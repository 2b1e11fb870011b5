import { ROLE_DUTIES, ROLES, roleTitle } from '@/domain/competition/roles';
import { ROLE_NAMES } from '@/domain/competition/words';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { Notice } from '@/shared/ui/States';
import { type Invitation, type Member, type Role, setRoles, staffChanged } from './api';
import styles from './staff.module.css';

interface Props {
  member: Member;
  invitations: Invitation[];
  mine: boolean;
  onSaved: (roles: Role[], was: Role[]) => void;
  onClose: () => void;
}

export function RolesDialog({ member, invitations, mine, onSaved, onClose }: Props) {
  const form = useForm({
    saved: { roles: member.roles },
    save: ({ values, was }) => setRoles(member.accountId, values.roles, was.roles).then(() => was),
    refresh: staffChanged,
    onDone: (was, values) => onSaved(values.roles, was.roles),
  });
  const { roles } = form.values;
  const choose = (roles: Role[]) => form.set({ roles });
  const removing = roles.length === 0;
  const losesAdmin = member.roles.includes('admin') && !roles.includes('admin');
  const lapsing = invitations.filter(
    ({ invitedBy, email, owner, expired }) =>
      !expired &&
      !owner &&
      ((losesAdmin && invitedBy === member.accountId) || (removing && email === member.email)),
  );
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
        {losesAdmin && <p>Any API tokens that {mine ? 'you' : 'they'} made will stop working.</p>}
        {lapsing.length > 0 && (
          <p>
            These invitations will be withdrawn, and whoever was mailed one is told:{' '}
            {lapsing.map(({ email, role }) => `${email} (${ROLE_NAMES[role]})`).join(', ')}.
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
