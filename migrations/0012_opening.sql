-- A competition with a row here is unlisted and takes no entries until `opens_at`. Opening it at once deletes the row,
-- so competitions from before this table, and their archives, are open. The directory reads it, so it is the platform's.
create table openings (
    competition_id uuid primary key references competitions on delete cascade,
    -- Whether an organizer has confirmed the dates, the place and the time zone.
    confirmed boolean not null default false,
    -- On the competition's wall clock. Null until an organizer sets a time.
    opens_at timestamp
);

-- A rehearsal has its competition's staff, and none of its own. Its tokens stay only to be named in its log.
delete from staff where competition_id in (select id from competitions where kind = 'rehearsal');
delete from owners where competition_id in (select id from competitions where kind = 'rehearsal');
delete from invitations where competition_id in (select id from competitions where kind = 'rehearsal');
update api_tokens set revoked_at = now()
where revoked_at is null and competition_id in (select id from competitions where kind = 'rehearsal');

-- `imported_actors` now names whatever the log mentions and no other table does, such as a withdrawn invitation.
insert into imported_actors (competition_id, id, name, roles) select competition_id, id, email, '{}' from invitations
on conflict do nothing;

-- For asking who has ever been on the staff, and who accepted an invitation.
create index on audit_log (competition_id) where action = 'staff.role_granted';
create index on audit_log (competition_id) where action = 'invitation.accepted';
