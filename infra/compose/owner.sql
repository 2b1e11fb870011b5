-- Run once, by a role that can create roles and databases, with OWNER_PASSWORD in psql's environment.
-- `floorcraft migrate` makes the serving role.
\getenv password OWNER_PASSWORD
create role floorcraft_owner login createrole password :'password';
select current_setting('is_superuser') as is_superuser \gset
\if :is_superuser
    alter role floorcraft_owner bypassrls;
\else
    -- Only a member of a role can give it a database.
    grant floorcraft_owner to current_user;
\endif
create database floorcraft owner floorcraft_owner;
