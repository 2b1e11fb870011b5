-- Every letter, with what became of it. Its link is a secret, and is added only as it is sent.
create table letters (
    -- The platform's own letters are filed under the nil id, so that one table and one policy serve all mail.
    competition_id uuid,
    id uuid,
    -- The competition with which the letter is deleted. Null for the platform's.
    deleted_with uuid references competitions on delete cascade
        default nullif(current_competition(), '00000000-0000-0000-0000-000000000000')
        check (coalesce(deleted_with, '00000000-0000-0000-0000-000000000000') = competition_id),
    kind text not null check (
        kind in ('account_link', 'sign_in', 'registration', 'dancer', 'captain', 'invitation', 'invoice', 'notice')
    ),
    -- The ticket, registration, invitation or payer.
    about uuid,
    recipient text not null,
    subject text not null,
    body text not null,
    -- The page that a notice leads to.
    path text,
    state text not null default 'waiting' check (state in ('waiting', 'retrying', 'sent', 'refused', 'given_up')),
    cause text,
    -- Someone has seen that it failed.
    dismissed boolean not null default false,
    written_at timestamptz not null,
    changed_at timestamptz not null,
    primary key (competition_id, id)
);
create index on letters (deleted_with);
create index on letters (competition_id, about) where about is not null;
create index on letters (competition_id, written_at) where state <> 'sent';
call isolate('letters');
alter table letters drop constraint letters_competition_id_fkey;

-- The letters that are waiting or retrying, across competitions. It holds only ids.
create table mail_queue (
    competition_id uuid,
    letter_id uuid,
    is_urgent boolean not null,
    queued_at timestamptz not null,
    run_at timestamptz not null,
    failures integer not null default 0,
    failing_since timestamptz,
    primary key (letter_id, competition_id),
    foreign key (competition_id, letter_id) references letters on delete cascade
);
create index on mail_queue (is_urgent, competition_id, run_at);

-- Mail used to wait in `jobs`.
with job as (
    delete from jobs where task ->> 'kind' in ('send', 'sendTicket', 'sendLink', 'sendInvoice', 'claimWaits')
    returning id, task, task ->> 'kind' as kind, (task ->> 'competition')::uuid as competition, due_at
), letter (competition, id, kind, about, recipient, subject, body, path, due_at) as (
    select null::uuid, id, 'notice', null::uuid, task #>> '{letter, to}', task #>> '{letter, subject}',
           task #>> '{letter, text}', null, due_at
    from job where kind = 'send'
    union all
    select null, job.id, 'account_link', t.id, purpose ->> 'email', 'A link to an account', '', null, due_at
    from job join tickets t on t.id = (task ->> 'ticket')::uuid
    union all
    select competition, l.id,
           case when registration_id is not null then 'registration'
                when task ->> 'subject' = 'Your sign-in link' then 'sign_in' else 'dancer' end,
           registration_id, email, task ->> 'subject', task ->> 'text', null, due_at
    from job join mail_links l on (l.competition_id, l.id) = (competition, (task ->> 'link')::uuid)
    union all
    select competition, job.id, 'invoice', (task ->> 'payer')::uuid, task ->> 'to', 'Invoice for ' || (task ->> 'name'),
           format('Here is the invoice for %s at %s:', task ->> 'name', full_name), null, due_at
    from job join competitions c on c.id = competition where job.kind = 'sendInvoice'
    union all
    select competition, gen_random_uuid(), 'notice', null, email, 'A claim is waiting',
           'A dancer asks to have their entries put on their record, and needs you to confirm who they are.',
           '/admin', due_at
    from job join staff s on s.competition_id = competition and role = 'admin' join accounts a on a.id = account_id
    where kind = 'claimWaits'
)
insert into letters (competition_id, deleted_with, id, kind, about, recipient, subject, body, path, written_at, changed_at)
select coalesce(competition, '00000000-0000-0000-0000-000000000000'), competition, id, kind, about, recipient, subject,
       body, path, due_at, due_at
from letter;

-- An invitation used to keep its own state.
with job as (delete from jobs where task ->> 'kind' = 'invite' returning (task ->> 'invitation')::uuid as invitation)
insert into letters (competition_id, deleted_with, id, kind, about, recipient, subject, body, state, written_at, changed_at)
select competition_id, competition_id, gen_random_uuid(), 'invitation', id, email, 'Your invitation', '',
       case when delivery = 'sent' then 'sent' when delivery = 'failed' then 'refused'
            when id in (select invitation from job) then 'waiting' else 'given_up' end,
       expires_at - interval '336 hours', expires_at - interval '336 hours'
from invitations where delivery <> 'shown';

alter table invitations add is_shown boolean not null default false;
update invitations set is_shown = true where delivery = 'shown';
alter table invitations drop delivery;

insert into mail_queue (competition_id, letter_id, is_urgent, queued_at, run_at)
select competition_id, id, kind in ('account_link', 'sign_in', 'registration'), written_at, written_at
from letters where state = 'waiting';
