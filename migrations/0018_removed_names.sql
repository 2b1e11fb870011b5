-- An earlier name as it was spelled, so that removing the name can find it in notes and mail. Removal leaves only its hash.
alter table former_details add first_name text, add last_name text;

-- Release 0.1.0 took a removed name off the list of dancers, and left it in notes, forms and mail.
insert into jobs (id, task, run_at, due_at)
select gen_random_uuid(), jsonb_build_object('kind', 'finishNameRemovals', 'competition', competition_id), now(), now()
from removed_names group by competition_id;
