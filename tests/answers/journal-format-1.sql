-- A journal of format 1, in which the agent has wiped MEMORY.md.
pragma user_version = 1;
create table start (time integer not null);
create table lines (id integer primary key autoincrement, bytes blob not null unique);
create table texts (id integer primary key, runs text not null unique);
create table versions (
    id integer primary key, time integer not null, file text not null, text integer, hash text not null,
    record text, session text, tool text, chars integer not null, gained integer not null, lost integer not null,
    is_loss integer not null
);
create index versions_of_file on versions (file, id);
create index losses on versions (id) where is_loss;
create table turns (time integer not null, session text not null, frame integer);
create index turns_by_time on turns (time);
insert into start values (1780000000000);
insert into lines values (1, cast('# Home' || char(10) as blob));
insert into lines values (2, cast('- The shed is green.' || char(10) as blob));
insert into lines values (3, cast('- The gate is blue.' || char(10) as blob));
insert into lines values (4, cast('- Bins go out on Monday.' || char(10) as blob));
insert into lines values (5, cast('Likes tea.' || char(10) as blob));
insert into texts values (1, '[[1,4]]'), (2, '[[5,5]]');
insert into versions values (1, 1780000000000, 'MEMORY.md', 1, '6ba418d197512b6a3ad2e050c0456810ef7f82bc579ac34b6382385e44b56580', null, '', null, 72, 4, 0, 0);
insert into turns values (1780000060000, 'agent:main:main', null);
insert into versions values (2, 1780000061000, 'MEMORY.md', 2, 'd0f8b7d44d39246e25682cee6cc461583a48943c921a90cd5bcff438b1c371fd', null, 'agent:main:main', 'write', 10, 1, 4, 1);
