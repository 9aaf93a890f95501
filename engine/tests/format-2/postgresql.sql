SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA keepfor;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE keepfor._format (
    version bigint NOT NULL
);
CREATE TABLE keepfor._locks (
    tenant bigint NOT NULL
);
CREATE TABLE keepfor.amendments (
    tenant bigint NOT NULL,
    number bigint NOT NULL,
    amendment text NOT NULL COLLATE pg_catalog."C",
    mac bytea
);
ALTER TABLE ONLY keepfor.amendments ALTER COLUMN amendment SET STATISTICS 0;
ALTER TABLE ONLY keepfor.amendments ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.attachments (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    conversation bytea NOT NULL,
    size bigint NOT NULL,
    attached_at bigint NOT NULL,
    deleted bigint NOT NULL,
    name bytea NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.attachments ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY keepfor.attachments ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.audit (
    tenant bigint NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL COLLATE pg_catalog."C",
    tree bytea,
    job bytea,
    agent text COLLATE pg_catalog."C",
    versions bytea,
    detail text COLLATE pg_catalog."C",
    actor bytea,
    personal bytea,
    hash bytea NOT NULL,
    after bigint
);
ALTER TABLE ONLY keepfor.audit ALTER COLUMN actor SET STATISTICS 0;
ALTER TABLE ONLY keepfor.audit ALTER COLUMN personal SET STATISTICS 0;
CREATE TABLE keepfor.audit_checkpoints (
    tenant bigint NOT NULL,
    seq bigint NOT NULL,
    hash bytea NOT NULL,
    leaves bigint NOT NULL,
    note text NOT NULL COLLATE pg_catalog."C",
    mac bytea
);
ALTER TABLE ONLY keepfor.audit_checkpoints ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.audit_gaps (
    tenant bigint NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    before bytea NOT NULL,
    after bytea NOT NULL,
    signature text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE keepfor.audit_index (
    tenant bigint NOT NULL,
    target bytea NOT NULL,
    seq bigint NOT NULL
);
ALTER TABLE ONLY keepfor.audit_index ALTER COLUMN target SET STATISTICS 0;
CREATE TABLE keepfor.audit_logs (
    tenant bigint NOT NULL,
    number bigint NOT NULL,
    id bytea NOT NULL,
    after bigint NOT NULL,
    hash bytea NOT NULL,
    began_at bigint NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.audit_logs ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.audit_set_index (
    tenant bigint NOT NULL,
    target bytea NOT NULL,
    set bytea NOT NULL
);
ALTER TABLE ONLY keepfor.audit_set_index ALTER COLUMN target SET STATISTICS 0;
CREATE TABLE keepfor.audit_sets (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    salt bytea NOT NULL,
    members bytea NOT NULL
);
CREATE TABLE keepfor.audit_tiles (
    tenant bigint NOT NULL,
    level bigint NOT NULL,
    number bigint NOT NULL,
    hashes bytea NOT NULL,
    seqs bytea NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.audit_tiles ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.backlog (
    tenant bigint NOT NULL,
    target bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    tree bytea NOT NULL,
    bookmark text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    act bytea
);
CREATE TABLE keepfor.boards (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    name bytea NOT NULL,
    note bytea NOT NULL,
    sourced_at bigint
);
ALTER TABLE ONLY keepfor.boards ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY keepfor.boards ALTER COLUMN note SET STATISTICS 0;
CREATE TABLE keepfor.changes (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    requested_at bigint NOT NULL,
    proposal bytea NOT NULL,
    requester_hash bytea,
    requester bytea,
    about bytea,
    reason bytea
);
ALTER TABLE ONLY keepfor.changes ALTER COLUMN proposal SET STATISTICS 0;
ALTER TABLE ONLY keepfor.changes ALTER COLUMN requester_hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.changes ALTER COLUMN requester SET STATISTICS 0;
ALTER TABLE ONLY keepfor.changes ALTER COLUMN about SET STATISTICS 0;
ALTER TABLE ONLY keepfor.changes ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE keepfor.consents (
    tenant bigint NOT NULL,
    hash bytea NOT NULL,
    id bytea NOT NULL,
    purpose text NOT NULL COLLATE pg_catalog."C",
    subject bytea NOT NULL,
    given_at bigint NOT NULL,
    ended_at bigint,
    terms bytea,
    mac bytea
);
ALTER TABLE ONLY keepfor.consents ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.consents ALTER COLUMN subject SET STATISTICS 0;
ALTER TABLE ONLY keepfor.consents ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY keepfor.consents ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.contents (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    blob bytea NOT NULL
);
ALTER TABLE ONLY keepfor.contents ALTER COLUMN blob SET STATISTICS 0;
CREATE TABLE keepfor.contests (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    id bytea NOT NULL,
    at bigint NOT NULL,
    words bytea NOT NULL
);
ALTER TABLE ONLY keepfor.contests ALTER COLUMN words SET STATISTICS 0;
CREATE TABLE keepfor.conversations (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    owner bytea NOT NULL,
    trashed bigint NOT NULL,
    archived bigint NOT NULL,
    deleted bigint NOT NULL,
    last_message bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    heading bytea NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.conversations ALTER COLUMN owner SET STATISTICS 0;
ALTER TABLE ONLY keepfor.conversations ALTER COLUMN heading SET STATISTICS 0;
ALTER TABLE ONLY keepfor.conversations ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.cursors (
    tenant bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
);
CREATE TABLE keepfor.decisions (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    record bytea NOT NULL
);
ALTER TABLE ONLY keepfor.decisions ALTER COLUMN record SET STATISTICS 0;
CREATE TABLE keepfor.erased_subjects (
    tenant bigint NOT NULL,
    hash bytea NOT NULL,
    erasure bytea NOT NULL
);
ALTER TABLE ONLY keepfor.erased_subjects ALTER COLUMN hash SET STATISTICS 0;
CREATE TABLE keepfor.erasures (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    change bytea,
    reference text COLLATE pg_catalog."C",
    found bigint NOT NULL,
    requested_at bigint NOT NULL,
    finished_at bigint,
    unscrubbed bytea,
    tally text NOT NULL COLLATE pg_catalog."C",
    waiting text NOT NULL COLLATE pg_catalog."C",
    pass text COLLATE pg_catalog."C",
    due bigint,
    purpose text COLLATE pg_catalog."C",
    awaits_ledger bigint,
    entry bigint
);
CREATE TABLE keepfor.events (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    facts text NOT NULL COLLATE pg_catalog."C",
    host_references bytea,
    claimed_by text COLLATE pg_catalog."C",
    claimed_until bigint
);
ALTER TABLE ONLY keepfor.events ALTER COLUMN host_references SET STATISTICS 0;
CREATE TABLE keepfor.files (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    ticket bytea NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    created_at bigint NOT NULL,
    name bytea,
    sourced_at bigint,
    mac bytea
);
ALTER TABLE ONLY keepfor.files ALTER COLUMN ticket SET STATISTICS 0;
ALTER TABLE ONLY keepfor.files ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY keepfor.files ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.flagged_sources (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    subject bytea NOT NULL,
    since bigint NOT NULL
);
ALTER TABLE ONLY keepfor.flagged_sources ALTER COLUMN subject SET STATISTICS 0;
CREATE TABLE keepfor.held_copies (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    blob bytea NOT NULL
);
ALTER TABLE ONLY keepfor.held_copies ALTER COLUMN blob SET STATISTICS 0;
CREATE TABLE keepfor.holds (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    live bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    placed_at bigint NOT NULL,
    released_at bigint,
    reason bytea,
    covers bytea,
    continues bytea
);
ALTER TABLE ONLY keepfor.holds ALTER COLUMN target SET STATISTICS 0;
ALTER TABLE ONLY keepfor.holds ALTER COLUMN reason SET STATISTICS 0;
ALTER TABLE ONLY keepfor.holds ALTER COLUMN covers SET STATISTICS 0;
CREATE TABLE keepfor.host_references (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    hash bytea NOT NULL,
    reference bytea NOT NULL,
    sourced_at bigint
);
ALTER TABLE ONLY keepfor.host_references ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.host_references ALTER COLUMN reference SET STATISTICS 0;
CREATE TABLE keepfor.imported_items (
    tenant bigint NOT NULL,
    identity bytea NOT NULL,
    subject bytea,
    record bytea NOT NULL,
    editions bytea NOT NULL
);
ALTER TABLE ONLY keepfor.imported_items ALTER COLUMN identity SET STATISTICS 0;
ALTER TABLE ONLY keepfor.imported_items ALTER COLUMN subject SET STATISTICS 0;
ALTER TABLE ONLY keepfor.imported_items ALTER COLUMN editions SET STATISTICS 0;
CREATE TABLE keepfor.jobs (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    tree bytea NOT NULL,
    parent bytea,
    agent text NOT NULL COLLATE pg_catalog."C",
    trigger text NOT NULL COLLATE pg_catalog."C",
    member bytea,
    quarantine bytea,
    labels bytea,
    started_at bigint NOT NULL,
    ended_at bigint,
    outcome text COLLATE pg_catalog."C",
    facts bytea,
    people bytea,
    named bytea,
    mac bytea
);
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN member SET STATISTICS 0;
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN labels SET STATISTICS 0;
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN facts SET STATISTICS 0;
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN named SET STATISTICS 0;
ALTER TABLE ONLY keepfor.jobs ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.keys (
    tenant bigint NOT NULL,
    slot bigint NOT NULL,
    id bytea NOT NULL,
    wrapped bytea NOT NULL
);
ALTER TABLE ONLY keepfor.keys ALTER COLUMN wrapped SET STATISTICS 0;
CREATE TABLE keepfor.ledger_lines (
    tenant bigint NOT NULL,
    seq bigint NOT NULL,
    id bytea NOT NULL,
    entry bytea NOT NULL
);
ALTER TABLE ONLY keepfor.ledger_lines ALTER COLUMN entry SET STATISTICS 0;
CREATE TABLE keepfor.ledger_marks (
    tenant bigint NOT NULL,
    ledger bytea NOT NULL,
    seq bigint NOT NULL
);
CREATE TABLE keepfor.ledgerless_hosts (
    tenant bigint NOT NULL,
    host text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
);
CREATE TABLE keepfor.ledgers (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    place text NOT NULL COLLATE pg_catalog."C",
    lines bigint NOT NULL,
    bytes bigint NOT NULL,
    last_mac text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE keepfor.messages (
    tenant bigint NOT NULL,
    conversation bytea NOT NULL,
    number bigint NOT NULL,
    speaker text NOT NULL COLLATE pg_catalog."C",
    tree bytea NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    body bytea NOT NULL,
    sourced_at bigint
);
ALTER TABLE ONLY keepfor.messages ALTER COLUMN body SET STATISTICS 0;
CREATE TABLE keepfor.parked_ledger_lines (
    tenant bigint NOT NULL,
    tenant_uid bytea NOT NULL,
    id bytea NOT NULL,
    entry bytea NOT NULL
);
ALTER TABLE ONLY keepfor.parked_ledger_lines ALTER COLUMN entry SET STATISTICS 0;
CREATE TABLE keepfor.pending_deletions (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    due bigint
);
CREATE TABLE keepfor.policies (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    admission text NOT NULL COLLATE pg_catalog."C",
    policy bytea NOT NULL
);
ALTER TABLE ONLY keepfor.policies ALTER COLUMN policy SET STATISTICS 0;
CREATE TABLE keepfor.policy_stamps (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    stamp bytea NOT NULL
);
CREATE TABLE keepfor.record_changes (
    tenant bigint NOT NULL,
    number bigint NOT NULL,
    records bytea NOT NULL
);
CREATE TABLE keepfor.record_groups (
    tenant bigint NOT NULL,
    subject bytea NOT NULL,
    partition bytea NOT NULL,
    size bigint NOT NULL
);
ALTER TABLE ONLY keepfor.record_groups ALTER COLUMN subject SET STATISTICS 0;
ALTER TABLE ONLY keepfor.record_groups ALTER COLUMN partition SET STATISTICS 0;
CREATE TABLE keepfor.record_references (
    tenant bigint NOT NULL,
    record bytea NOT NULL,
    hash bytea NOT NULL,
    reference bytea NOT NULL
);
ALTER TABLE ONLY keepfor.record_references ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.record_references ALTER COLUMN reference SET STATISTICS 0;
CREATE TABLE keepfor.record_subjects (
    tenant bigint NOT NULL,
    subject bytea NOT NULL,
    record bytea NOT NULL,
    first bigint NOT NULL
);
ALTER TABLE ONLY keepfor.record_subjects ALTER COLUMN subject SET STATISTICS 0;
CREATE TABLE keepfor.records (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    shelf bytea NOT NULL,
    namespace bytea,
    key_hash bytea,
    in_force bigint,
    kind text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    purpose text COLLATE pg_catalog."C",
    people bytea NOT NULL,
    ties bytea NOT NULL,
    last_number bigint NOT NULL,
    created_at bigint NOT NULL,
    ends bigint NOT NULL,
    forgotten bigint NOT NULL,
    collection bytea,
    personal bigint NOT NULL,
    listed bigint,
    listed_in_namespace bigint,
    ended_through bigint,
    for_each bigint,
    has_references bigint,
    corrected_through bigint,
    work_ties text COLLATE pg_catalog."C",
    mac bytea
);
ALTER TABLE ONLY keepfor.records ALTER COLUMN shelf SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN namespace SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN key_hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN ties SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN collection SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN work_ties SET STATISTICS 0;
ALTER TABLE ONLY keepfor.records ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.requests (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    subject bytea NOT NULL,
    reference text COLLATE pg_catalog."C",
    received_at bigint NOT NULL,
    due bigint,
    extended bigint NOT NULL,
    open bigint NOT NULL,
    closed_at bigint,
    outcome text COLLATE pg_catalog."C",
    extension_reason bytea,
    closing_reason bytea
);
ALTER TABLE ONLY keepfor.requests ALTER COLUMN subject SET STATISTICS 0;
ALTER TABLE ONLY keepfor.requests ALTER COLUMN extension_reason SET STATISTICS 0;
ALTER TABLE ONLY keepfor.requests ALTER COLUMN closing_reason SET STATISTICS 0;
CREATE TABLE keepfor.resource_versions (
    tenant bigint NOT NULL,
    resource bytea NOT NULL,
    number bigint NOT NULL,
    content bytea NOT NULL,
    size bigint NOT NULL,
    saved_at bigint NOT NULL,
    tree bytea,
    agent text COLLATE pg_catalog."C",
    details bytea NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.resource_versions ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY keepfor.resource_versions ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.resources (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    personal bigint NOT NULL,
    maker bytea,
    key_id bytea NOT NULL,
    readers text NOT NULL COLLATE pg_catalog."C",
    conversation bytea,
    last_version bigint NOT NULL,
    created_at bigint NOT NULL,
    deleted bigint NOT NULL,
    name bytea NOT NULL,
    mac bytea
);
ALTER TABLE ONLY keepfor.resources ALTER COLUMN maker SET STATISTICS 0;
ALTER TABLE ONLY keepfor.resources ALTER COLUMN readers SET STATISTICS 0;
ALTER TABLE ONLY keepfor.resources ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY keepfor.resources ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.restrictions (
    tenant bigint NOT NULL,
    hash bytea NOT NULL,
    id bytea NOT NULL,
    purpose text COLLATE pg_catalog."C",
    placed_at bigint NOT NULL,
    lifted_at bigint,
    reason bytea
);
ALTER TABLE ONLY keepfor.restrictions ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.restrictions ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE keepfor.source_keys (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    tree bytea NOT NULL,
    sourced_at bigint NOT NULL
);
CREATE TABLE keepfor.sources (
    tenant bigint NOT NULL,
    source bytea NOT NULL,
    tree bytea NOT NULL,
    up_to bigint NOT NULL,
    since bigint NOT NULL,
    purposes text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY keepfor.sources ALTER COLUMN source SET STATISTICS 0;
CREATE TABLE keepfor.steps (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    seq bigint NOT NULL,
    deed bytea NOT NULL
);
ALTER TABLE ONLY keepfor.steps ALTER COLUMN deed SET STATISTICS 0;
CREATE TABLE keepfor.store (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    format bigint NOT NULL,
    uid bytea NOT NULL,
    wrapped_key bytea NOT NULL
);
ALTER TABLE ONLY keepfor.store ALTER COLUMN wrapped_key SET STATISTICS 0;
CREATE TABLE keepfor.subjects (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    hash bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    circle bytea NOT NULL,
    identifier bytea,
    erasure bytea,
    erased_at_seq bigint,
    belongs_to bytea,
    only_requested bigint,
    part_of bytea,
    purpose text COLLATE pg_catalog."C",
    mac bytea
);
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN circle SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN identifier SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN belongs_to SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN part_of SET STATISTICS 0;
ALTER TABLE ONLY keepfor.subjects ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.sweeps (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    trusted_at bigint NOT NULL,
    leased_to bytea,
    leased_until bigint,
    swept_at bigint
);
CREATE TABLE keepfor.tenants (
    tenant bigint NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    uid bytea NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE keepfor.tree_subjects (
    tenant bigint NOT NULL,
    subject bytea NOT NULL,
    tree bytea NOT NULL,
    running bigint
);
ALTER TABLE ONLY keepfor.tree_subjects ALTER COLUMN subject SET STATISTICS 0;
CREATE TABLE keepfor.trees (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    purpose text COLLATE pg_catalog."C",
    agents text NOT NULL COLLATE pg_catalog."C",
    people bytea NOT NULL,
    aliases bytea NOT NULL,
    tags bytea NOT NULL,
    agent_subjects bytea NOT NULL,
    started_at bigint NOT NULL,
    open_jobs bigint NOT NULL,
    has_copy bigint NOT NULL,
    conversation bytea,
    labels bytea,
    due bigint,
    root_people bytea,
    root_unknown bigint,
    sourced_at bigint,
    lost_source bigint,
    shredded bigint,
    joined_after bytea,
    mac bytea
);
ALTER TABLE ONLY keepfor.trees ALTER COLUMN people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN aliases SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN labels SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN root_people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN joined_after SET STATISTICS 0;
ALTER TABLE ONLY keepfor.trees ALTER COLUMN mac SET STATISTICS 0;
CREATE TABLE keepfor.versions (
    tenant bigint NOT NULL,
    seq bigint NOT NULL,
    record bytea NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    scope bytea,
    written_at bigint NOT NULL,
    ends bigint NOT NULL,
    due bigint,
    tree bytea,
    agent text COLLATE pg_catalog."C",
    import_hash bytea,
    body bytea,
    sourced_at bigint,
    writer_people bytea,
    written_for bytea,
    unembedded bigint,
    mac bytea
);
ALTER TABLE ONLY keepfor.versions ALTER COLUMN import_hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN writer_people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN written_for SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN mac SET STATISTICS 0;
COPY keepfor._format (version) FROM stdin;
2
\.
COPY keepfor._locks (tenant) FROM stdin;
0
1
2
\.
COPY keepfor.amendments (tenant, number, amendment, mac) FROM stdin;
\.
COPY keepfor.attachments (tenant, id, conversation, size, attached_at, deleted, name, mac) FROM stdin;
1	\\x000000002fb1cb30408049f76e4fd85c	\\x000000002e80946370e0268d520edd73	24	1893672000000000	0	\\x010000000002f5050498d33da1c1e331b6021fd09c8703ae1d9504e9c0949a550bbe5e6a279c38f023e2ea67360d8cadab587d3ecef3735f60f31a7b9008bdc1199e6423e3a43e0974ef	\\x47dd950876c2450669de6608dc8b1056
1	\\x000000006b588e22da1b443e0a47f551	\\x000000006a29762a1b73b9f1965be1b7	24	1893672000000000	0	\\x010000000014e6121f7dd8e71ffc2b0d8ee2bc58092ee54c02f1122612f6d4a06d0a93440a61b02d616e1608096715af5e0ed13724e8c851d957570344b7d13bacec9915d2ac697ec760	\\x1185a2fbd80676bf1c140d14f991f4ea
\.
COPY keepfor.audit (tenant, seq, at, event, tree, job, agent, versions, detail, actor, personal, hash, after) FROM stdin;
1	4	1893499200000000	retention.audit	\N	\N	\N	\N	{"change":"00000000040f4b78d837b2dc84b7b460","direction":"loosens","target":null,"before":"forever","after":"1d"}	\\x010000000001f4c2e87f56bea693a13d03aa28a46fc215b01b8ac77be215238f1ab477cdfe74690ab83c36be4186d32c86e094a45fb305	\\x010000000001f4c2e87f56bea693a13d034a535b8500560862c073c29151ec488537dd556dc4294863feebeacc0bb13496bf891a43f11dd2b12db5bf1c6abb6049ecb9db	\\xc2c84f73947832aad435ac8ab8973987ecc0799ebd7fed8e63d29fe99f1b3f32	\N
1	5	1893672000000000	retention.audit	\N	\N	\N	\N	{"change":"0000000005bdc877c64b82f37da148d7","direction":"loosens","target":null,"before":"1d","after":"forever"}	\\x010000000001f4c2e87f56bea693a13d03b2e76bae03f65ce5bbd9cbe6ce07390213d2cf7918fbb719532f289f5fb6505dcc5733ab7009	\\x010000000001f4c2e87f56bea693a13d038226835ef25422cfd19c9158a2d3e1e13a7f6666b49d7bb7b65b01314ac368a05219d25053af54b2cc180b44150bb480a47398	\\x73359ad738cc5a36c848b9f103a2eff9efabfab138648497327489801c0e5482	\N
1	6	1893672000000000	members	\N	\N	\N	\N	{"change":"000000000664e24fb6456bed34c7ff6c","direction":"tightens"}	\\x010000000001f4c2e87f56bea693a13d03930a23cf626ad7ca24bf80d8ad07915f54f62d75333a8c03b9bc4aedeb5f710b15758ab08700	\\x010000000002f5050498d33da1c1e331b6af6ee9ec4ce57e6281f04f946fae3fa55c06858ad9e47a54661c7b97d679103cbd7d377034ac01b4c0a0e5cdb0f3b48c6f4ef51ec0ecfb704affe86f0a49176da4f3efa488c4dc8cdaf0b77682872b99d2005d26731067751ea2540fa56ac5e06f298b5d1a4090	\\xafe1824e3dabe2d6bb30692a35697572ee03dd47d413a2e0ac954e9d76874e5d	\N
1	7	1893672000000000	members	\N	\N	\N	\N	{"change":"0000000007e6f0f72003bfa894693742","direction":"tightens"}	\\x010000000001f4c2e87f56bea693a13d034bbebb470a95228f68d49acefd4d9e05102cb6dfcdb516b449e575ed7deeb88faaa2ff725c96	\\x0100000000037faf4ea94f06c5e6fd8a14a4a93c322360894b2977b6cfff3faac656361575dbad92d68581d435eefd912ac86bb1803d0eac9f490c3485a601a9375e38893ddce33258392bd8517fb13b119d1e98ad67d37e9cc3f0e4e824012eb9a2be5adfcfad7b6b9151ee2acd30a54b1480a6cd06f544aa0a1a8367	\\x3062121029e74220df2acf63e6fc3170c72fdb5957ccb321369216f83661fd0e	\N
1	8	1893672000000000	governance.four_eyes	\N	\N	\N	\N	{"change":"0000000008f1266d89c8fd8994c7adef","direction":"tightens","target":null,"before":false,"after":true}	\\x010000000001f4c2e87f56bea693a13d032282595dd4951a5fbf4645557c7a57ec5d7583e1d07496c8efbe7df48a151237abc5136a2b5c	\\x010000000001f4c2e87f56bea693a13d03edeca9f35c4e43bc855563caae504bfaec7fa22e515f177444155aeadcca9ab0b46e1849113765fa6ed1a2ead01534f3e8a617	\\x3cdd6f0968208a6805111d6d4c2eb2ab50a7620128667a1c5ddf0e8e25529358	\N
1	9	1893672000000000	job.start	\\x0000000004e462f0c5802cdf26ad509b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xdf1631f4ab04416998173e88b91fa759d748153d7161cef4cad78635985ed11a	\N
1	10	1893672000000000	job.start	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xbb576f6cd34ecdad4058326b31ea272ef63d0a96e9f9b14d82805e9de8c8e5c1	\N
1	11	1893672000000000	memory.write	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	\\x000000000b0590790e97bd3cdada141100000001	\N	\N	\N	\\x69c4de3c4aa1a8b9976ae4dea80e9258c5efe1f52fe55323df1c7508f4bb322e	\N
1	12	1893672000000000	memory.read	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	\\x000000000b0590790e97bd3cdada141100000001	\N	\N	\N	\\x2797eabdd3f058655926c71040993c62efb30d6a089afc0ffb29e711811080b0	\N
1	13	1893672000000000	job.attach	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	\N	{"table":"tickets"}	\N	\N	\\x5f5070822b33c02ac383c78423c318992c72191906bbc8ce0232ee5776c0d4a5	\N
1	14	1893672000000000	job.finish	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x2b57aee05f4cfe80f334fedc9a7793f57877e3a8829ab03d4d86cc0232b31b11	\N
1	15	1893672000000000	job.start	\\x00000000075799c2e7b53a105e2898f7	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\xc736b37edc3d60b04435634d7e616cd3976936e1b9cd3bebe80a17173c0424b8	\N
1	16	1893672000000000	job.step	\\x00000000075799c2e7b53a105e2898f7	\N	scorer	\N	\N	\N	\\x0100000000075799c2e7b53a105e2898f7856713ad99b678a34245453cfd30b7b15e3eee763021de3c5db7061e0c37fa1aae4a1030be447d60b3b2dfd14566e00a16ae05d5bd8720ad00707b623d962ef5a1e9945d05b4b46f49c4bbc5b601abda07436d667ae0e60755abe36ae0cc483657b2855e4dcfd60b84b169c2f64542819dfcfb64560be06efa594e507ba27ece024a85272bc87cf25c392351f4e729859eb4e8b253272fbe99ff382147c4eb7f1a4689f627c74c977b7571ba55f6fe6782fe37fbee7f2c7e9f8a6656ba	\\xd29a7a5a7cdd3c1923518eae45667b1d38dede906010792d0ef4a7d345772267	\N
1	17	1893672000000000	job.finish	\\x00000000075799c2e7b53a105e2898f7	\N	scorer	\N	\N	\N	\\x0100000000075799c2e7b53a105e2898f7ed88c0595ada92739766adbc44477bde8e763876120598bae682c2e4db686b91f13085c0c6c251999f03226e194406bb82ddd4356b7a	\\xc29018fead7786847c21c4d1eb4f1fbf271e62c489f264e1498df4e32a90f8ab	\N
1	18	1893672000000000	decision.contested	\\x00000000075799c2e7b53a105e2898f7	\N	scorer	\N	{"contest":"0000000012b34212c266f66294d2fac5"}	\\x010000000001f4c2e87f56bea693a13d03d0d8e892be63d4dd0603354c0b2f8ebbc2a9d07f4c71f20481adaac4c42bf93ae41858098cc2	\N	\\xb6dcbfd0a073b08da41ee7629b6523ee3fc41b423d953619f087b326fed14a20	\N
1	19	1893672000000000	job.start	\\x000000000999eb9cd276e7fd3d98d7ba	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\xfda191d45194f58e466d709baef694186e8fceaa1c6153ebc3b8b63ef2130f06	\N
1	20	1893672000000000	job.finish	\\x000000000999eb9cd276e7fd3d98d7ba	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\x729ef3151f50de3f527b496cde02516278c76686c0782f92184c07dcd01ff292	\N
1	21	1893672000000000	retention.copy.store	\\x000000000999eb9cd276e7fd3d98d7ba	\N	bookkeeper	\N	\N	\N	\N	\\xe36d3206fa90ea07e51518f6b64827c91b024f78476c3b2281d5cbf57bf1c89f	\N
1	22	1893672000000000	job.start	\\x000000000be6439160a4c4286346aeb7	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x2042b8f62baf2d2dc79e500a71dfdb1a64b3f13eec2da5bb92b3f8d864f7af55	\N
1	23	1893672000000000	job.tool.sent	\\x000000000be6439160a4c4286346aeb7	\N	helper	\N	\N	\N	\\x01000000000be6439160a4c4286346aeb79f04b185560bec6bffca1efaefdc6be24bdde7c656355ac1c0c2cbc23295c38b521c6ab1abae31e09684c88133385e167d0405c0885c854bfcbe0ae37e560344e1b287d48d6a32474d2a07db6481	\\xfc4df9da6504b0c7a6efbe03629c03ec020937def285e21275dc8be117c409b3	\N
1	24	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x00000000187769104c3df5c225623cf000000001	\N	\N	\N	\\x1abb0d58d5bf0f0240e97b5b6ba08a4a47ff0b2a16f98fe14e7ecac3db96f9be	\N
1	25	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x0000000019f435050fcdc02e3eabbb4c00000001	\N	\N	\N	\\x5683206a4a7e4b64d8ff7f4d906a6f94ceaad283f3bc283c638d38432f17efa1	\N
1	26	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001af07253e057da159dbe8dcc00000001	\N	\N	\N	\\x3b7db8b433dd70b32ded9bd66b4f612946b22c6f01cafa45e9b8b5d54d9a6664	\N
1	27	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001b5fb3d25ab11ce7549bb39500000001	\N	\N	\N	\\xc8648e3f2819cf255b2cb8e4b7c027853669189ba60b2084a8b2fc809d14d090	\N
1	28	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001c76b8c3489dfc59dae0f2c200000001	\N	\N	\N	\\xe379acc0608cde6d0c3f4266d97f000740cb6d350a914ee7795b7fced7634a8e	\N
1	29	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001d6cc11406e8ea4197f4351000000001	\N	\N	\N	\\xcb915ffc880b69ebd4c762dd15f5149b5dc7a9f355c37dcd05f1dc0ffdc9d729	\N
1	30	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001eeb60c28fcd4dcf58e38d5e00000001	\N	\N	\N	\\x40ac424377712e8382aaf51120580bcec4920bae5e0ad3b19acb7836472ca74e	\N
1	31	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x000000001fba266a541f00b09bce459800000001	\N	\N	\N	\\x75cc3295dbcb824ae518449070b41c74e5361f98fa69ec47aa6d3ed7ad42e030	\N
1	32	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x00000000205d4e300e9fa274f7935a3a00000001	\N	\N	\N	\\x13f51547abc78ebd6d8235a78c43c56036dfa4e4e66dba9a2cd05acf49773682	\N
1	33	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x0000000021b4c3d101a2fdb96f4c1b6600000001	\N	\N	\N	\\x3c806ad90e5b924dbd620bfe35ea5dbb73190db8418a6cae0ddf1811da1cb112	\N
1	34	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x0000000022ec192e5d9b81033798792400000001	\N	\N	\N	\\xb26b3eceb9503f58dbd8f9236089ce91a540a0694c2d9fc580c7b02db06d6025	\N
1	35	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x00000000233160e80ee83f47c61a4b0f00000001	\N	\N	\N	\\xf2c93ceb5dbfea892ae19b3f07e7e4bad084a4ffd6f849eb3db05585d0a8d38c	\N
1	36	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x00000000245bf625d1f4bf9400a7917d00000001	\N	\N	\N	\\xe39e80986e1c8229a1486bdff1c590df76d11f0d6c1e904bd45fd1431ffb7374	\N
1	37	1893672000000000	job.attach	\\x000000000be6439160a4c4286346aeb7	\N	helper	\N	{"table":"vectors"}	\N	\N	\\x05bc692613a4434678b7d00a689d633f5cb7de46f36937615758c2384edddbd9	\N
1	38	1893672000000000	memory.write	\\x000000000be6439160a4c4286346aeb7	\N	helper	\\x00000000245bf625d1f4bf9400a7917d00000002	\N	\N	\N	\\x0ffba1af70b7e78b57fcbe1e3510ac93933d157aced59db2208108f2ef7c0c86	\N
1	39	1893672000000000	job.finish	\\x000000000be6439160a4c4286346aeb7	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xf4274b5a26a1e7a5435dc1058cdb16c4ce0d72e808b90c7f20cebc8d0bba98bb	\N
1	40	1893672000000000	memory.read	\\x0000000004e462f0c5802cdf26ad509b	\N	helper	\\x951aa069f8bc5cb139d7d9894746fe9600000000	\N	\N	\N	\\x8f0c0c2ff937d49773fc14fff5729dce29845819f021f168a823d98a6223b4a4	\N
1	41	1893672000000000	job.start	\\x000000000e1618c596f94eb554c8fc29	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x0fb93f0c09e2a82811c89524ecbe3041585f69ba4de1df6ac621b1b6c99c010e	\N
1	42	1893672000000000	memory.write	\\x000000000e1618c596f94eb554c8fc29	\N	helper	\\x000000002a928db88ca055dc9709c6fd00000001	\N	\N	\N	\\xa8f9f43b93b111c07c9b9f5cceb1c7c9b40658d942bb26af78d7d07d0ad7fc6c	\N
1	43	1893672000000000	job.finish	\\x000000000e1618c596f94eb554c8fc29	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x399e8fa93e8210a9e8f3ac49b61126c916d7b9db90cf13be52242dbcb2aae685	\N
1	44	1893672000000000	memory.write	\\x00000000109869059d96a84065297213	\N	helper	\\x000000002c0445cfdc54b662217b04a400000001	\N	\N	\N	\\x2b1fe835456eaf75f44751222a9e7aa2dc2102233e412d055a262d4f9435fd6e	\N
1	78	1893672000000000	decision.contested	\\x00000000169dceb5badf3c22ba18f4b5	\N	scorer	\N	{"contest":"000000004ec131035c00522f1a5b6100"}	\\x010000000001f4c2e87f56bea693a13d03cb7b2d545db335238c698a8f036483ad02e15176c4e985e648d421497dad42c9d141152c7b06	\N	\\x7edcb413fdcb47655a0838331bc8faea14b320d37c166b7a8d87ffc86a183e56	\N
1	45	1893672000000000	memory.import	\N	\N	helper	\N	{"purpose":"support","imported":1,"skipped_erased":0}	\\x010000000001f4c2e87f56bea693a13d0379e02eb63548891cd9c32051ea232572b4280b0f4d01847b1ae237ff4284c1a7ce2fac0a683a	\\x010000000001f4c2e87f56bea693a13d034f03a5efceb610a70a75c2819848e5e736294f886165dab58ccd9d0adc31c6534dc6f49db23b0a8fc646b3648e0f990104	\\x6b600cb5e2a505ed0be199d4a23d23d206018c1167ce0a1ffa78f08c68494f70	\N
1	46	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"000000002e80946370e0268d520edd73"}	\\x010000000002f5050498d33da1c1e331b65df9e603c001f07f8d21b33d034953f35063529631f0ce7e5db87b7735db77912c033a18f8b45bf5b628c5aeafb757a184	\N	\\xa43a352d222f586973a050d62aeec7d23e53a522509f181bab1d9abf33b5c84c	\N
1	47	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"000000002e80946370e0268d520edd73"}	\\x010000000002f5050498d33da1c1e331b6cb03d81035324121f51c2312bc0478d65bf28193ed00e60eef6de409ebab43cbb02fb6c0e96cc42b4009f0c66ade008897	\N	\\x2277a9565cf26850b0ba6c66980d7eef4ebb72769ea765c8b6f054bc058a55ee	\N
1	48	1893672000000000	job.start	\\x00000000116db954055b89cde3292570	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x010000000002f5050498d33da1c1e331b6670cd7e1b2a5d3c7dc84c83cbb0f8cc2120a2109991a3ef86a987bcc90a91ec3ff238c46df7bc306a6f13cc4cdfc8c9bfd	\N	\\x1a3528b3ded572d00839716bc7028428ff729a30ecb57d1255499063df5f56dd	\N
1	49	1893672000000000	conversation.reply	\\x00000000116db954055b89cde3292570	\N	helper	\N	{"conversation":"000000002e80946370e0268d520edd73"}	\N	\N	\\xd469b485195a2f8621dce73b0214e44f3c77e1293ac5ce86e994ccdd0cab1abc	\N
1	50	1893672000000000	file.put	\\x00000000116db954055b89cde3292570	\N	helper	\N	{"size":18}	\N	\N	\\x0ffab043a2a5bd3e8c9a0cffba726c8edbb290f61915f8e7dd09f836218ccb6b	\N
1	51	1893672000000000	memory.write	\\x00000000116db954055b89cde3292570	\N	helper	\\x000000003304d84144592970d9e49dbe00000001	\N	\N	\N	\\xf1c3a38699c1621f3b5317ed8e96bc33f8d4b7898b3349f2f3aebf3457cc4fc9	\N
1	52	1893672000000000	memory.write	\N	\N	\N	\\x00000000348beab663f8347d50d5787400000001	\N	\\x010000000002f5050498d33da1c1e331b6bc4d02b4e97300a8d78587e2db1573334fe232736a17a166f92d849054b0db4a4fd4f9dd3570e38b6b6b0097d72e024925	\N	\\x565e90755f570258ee06a04d2cefdd924a2b2ee52d1db648042a4f850ef51aca	\N
1	53	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"0000000035dd10c028734b26b23c6153","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x010000000002f5050498d33da1c1e331b6b02dc57c2a2af3ab96fc20053f6bf555b4ce9838946822798d0f79159742fdb002cde428112b09f508a9ca4cc870b394e2	\N	\\xd042aa165ddae81246d1ac0fdff8fcaa32aeafd07dd3a7141fd28de7eebee6f2	\N
1	54	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"0000000035dd10c028734b26b23c6153","kind":"prompt","version":1}	\\x010000000002f5050498d33da1c1e331b6c2b540ec7e2377f772999ca35c4a9f82f59455e33695c8593adc75cfa1b1bba3850c1fa57d165d18d17f3cf1dadeeed9a2	\N	\\x8ea2f5841dfdb37d9ebb5c346eeca60aa8d5fb4157a22eb016a1e36f8d16d733	\N
1	55	1893672000000000	job.finish	\\x00000000116db954055b89cde3292570	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xa55b712664674c2c63fe8507c8d4797679b58bfa38d08111109111e04f56a726	\N
1	56	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\x7fa90a38764059399b32b61ee340fe035aa7599bc4402c45a0f9d8a0e746acd7	\N
1	57	1893672000000000	request.open	\N	\N	\N	\N	{"request":"00000000392245f1e03c6745e63bc691","kind":"access","reference":null,"received":"2030-01-03T12:00:00Z","due":null}	\\x010000000001f4c2e87f56bea693a13d034ba6c576bee8892e689c67c46f8f0d6be73e52b2ffb7bd798f137cba793153adaa3e08168c94	\N	\\xd65d2a2c1e6c2f1a1b0d313a87bec6b65215216969c5af3952f97118edd4d25f	\N
1	58	1893672000000000	request.extend	\N	\N	\N	\N	{"request":"00000000392245f1e03c6745e63bc691","kind":"access","reference":null,"before":null,"due":"2030-03-04T23:59:59.999999Z"}	\\x010000000001f4c2e87f56bea693a13d035ac22838311096749ea322a485d6cafaa531e48502cae16440a90d4b5f4fd4fe6eb1484d26a2	\\x010000000002f5050498d33da1c1e331b6c7b09521477fb87dd04c3f6927569309694a58e3884bf89a3e8454b5bb3f52b3be2c3abd8076fe6aeeae44765b24401124e73440ee05	\\xbf4481ef278735e647565213b27e44558086e9d7debf1be137eb61bf540a29ec	\N
1	59	1893672000000000	request.close	\N	\N	\N	\N	{"request":"00000000392245f1e03c6745e63bc691","kind":"access","reference":null,"outcome":"answered"}	\\x010000000001f4c2e87f56bea693a13d03c832a560632fca6dddedf03447859a95a4fb791a3adcd67515be7c2638c964ec28c961fd35a2	\\x010000000002f5050498d33da1c1e331b628637143aa095b5f85d5513d13c0e1e4afc977cc5d5fcff012382e35f61aa00c94fff4e19027fa04e84afbd9625598b003ae35e2d57ffb	\\x76e43c4c61f727eebce168b2cfa9e86d77b9c3809cbab2ce9cab087484c71469	\N
1	60	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001f4c2e87f56bea693a13d03077bea6736c7933141108f75ac12afee4f57ea1d8d5e12c0900950625874250395984cce7d89	\\x010000000002f5050498d33da1c1e331b6f5f04ac7ca160674ffe208be4550a349205cbd742221cde3c14212d2198e7918fe962f658486725e7cca2be05d71a0727823c62fe894bb	\\xbbb258fc32662e14c6cc61de9b51d8a32ae4d8a5ad298ad7461cb80235f4554e	\N
1	61	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing","found":true}	\\x010000000001f4c2e87f56bea693a13d033c4ab30718263d135c29d6cf1085e1b8b35704c365a7da91adc6beb957c0a5c3200eaa2b231d	\\x010000000002f5050498d33da1c1e331b6ba5f92dd8f841b0acfa5625b466ea05ab9672611430c2185e4b4b951ee6d8e4ff96e63d6e013337cd59f586ef8102c8473d1377c4ade67	\\x65e6a8f181351ebdfb90c523ce2c54240941c29e147f6c2f318d3f6dbb5c54b7	\N
1	62	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x010000000001f4c2e87f56bea693a13d032994be127a95e7b0edbf35a2f9797be8bf63603d50baae95b22e4cd1813f132d379855d00280	\N	\\xf4b2644c4d896397181dc2d979d7edd2545907be722e520fafba7ecae7e9a363	\N
1	63	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000003f3e1b140bfe8e03f1cb46f8","target":"subject","agent":null,"job":null}	\\x010000000001f4c2e87f56bea693a13d030461552546fabb436355cff73170d0c2cee52c450f2fbcf624f18a87b56bbc6c18bce38a1f22	\\x010000000002f5050498d33da1c1e331b66cdd8c2bc4a86cc02f378573742771e5e0fe8ec8b7b3ed45599574a9fdb5d7d431198cca45cc8524f6d551fb7981f190ae393217d58ab7	\\x61630767c7230397481af480e2a5a745ac3424ac11bdbfa2f40a78d5637d5f8c	\N
1	64	1893672000000000	change.request	\N	\N	\N	\N	{"change":"0000000040004f8c44dfe9747e6f78e2","kind":"hold.release"}	\\x010000000001f4c2e87f56bea693a13d03bfcc22d8b346706ee35c3c0c26d382523aada47cbb66ae47fa27d137549b5214b1c5ea728d52	\\x010000000002f5050498d33da1c1e331b6e0b2d898a5f1bfda88981af2686fc43dd6133aff26f88064438f5598984b2860616f429fb484d0ecd7390ee59855d882df03d3776e0b27	\\xe8e4c7212c2668fedc7405a95deb349c541df81afdadbbdbe8cea2fe35b921b5	\N
1	65	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"0000000040004f8c44dfe9747e6f78e2","kind":"hold.release"}	\\x01000000001361876ea14709ed17206357426f038947ab23eccd3c0190edb46a717c8be2731234ceb242191742ff5fcef81ad67fbe4749	\\x010000000002f5050498d33da1c1e331b6def4f88a28058e511a9e10120bf5659349e552e5cee076315be81c9daa23b5b903cb684d0eb8b78dd7dba55e44abfa372c9aeed3696116	\\x664e60bb8c0a3af0f9df2e875ae4246241e98f7f6e9ca10af8a0ca1aaa0a0c54	\N
1	66	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000003f3e1b140bfe8e03f1cb46f8","target":"subject","agent":null,"job":null,"change":"0000000040004f8c44dfe9747e6f78e2"}	\\x01000000001361876ea14709ed17206357bcb0b61ba7a255f9f27cbe037cdea5f521cfde45e6b68e7fc02fe990b377829e9024376723e6	\\x010000000002f5050498d33da1c1e331b6c308042cef59e1b64be9b486492687eb5d2989082e2e6194d11f8c9daef3fa732ccef7309d48390dffaadcd750ad8d837acf750744e59a	\\x74da57e97bb249feaf79b84a33640b0c3482d08038972f8216e3654dc0f6c8b1	\N
1	67	1893672000000000	change.request	\N	\N	\N	\N	{"change":"0000000043d861932972f4a47ed061cc","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d03b3824b1e7e952a3c084ba61ec6993c6630d1ad5bff6b2bdd2e0ac97490290fd21cd5888e9106	\\x010000000002f5050498d33da1c1e331b6968c5943a0ec5d0de1447c1bf5faab162dee3a03c670e12dd3e4308f1e54691434718fa6fc8da4ebfbb1ed865b8f5b40e46e4473d2e13a	\\x2406657206cfae3eebed8b80f4712852c31a0a05e8cab2809521fe81a4afb5b1	\N
1	68	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"0000000043d861932972f4a47ed061cc","kind":"subject.erase"}	\\x01000000001361876ea14709ed17206357ea504b96faf32b96044213b2b7ba45e1fee0680ac60403241186153c76cb89333f97bc74df36	\\x010000000002f5050498d33da1c1e331b656df5951426e4b4b5fbf35eb96cf2ec39ba570b59367226ae621e08d0fd57761ee5b03e00120f011180fdede526dc0e45aa69c0715d9ed	\\x86fe1e3289a51a67faa24df02be42b41337d9595cc5812c9ab99f93947862f8b	\N
1	69	1893672000000000	members	\N	\N	\N	\N	{"change":"00000000457260ab379664323407a5cb","direction":"tightens"}	\\x010000000001f4c2e87f56bea693a13d031f5af6902e9c3dfe718a1a90e7d89ac53c767203dd4d4fcd9463ad0309016155b383002c609d	\\x010000000014e6121f7dd8e71ffc2b0d8e16b03223dac6daa598ef7d019d17aee64ecbfa7cde0969494cc0f1d37654bfd836cdf9ec2772fd97079a95327b46863d82403084a4f92ecfbd37bbfa3042f62387418e13ba90d6c9b690b4c2aa9ff4b2d3ed5a84af0d3047c3e50ef8267ee837cb62605ffa6d217c4c	\\x25c164fc82b5874f74e4ae8b21653cf19d66003953199f7666637078701e223a	\N
1	70	1893672000000000	job.start	\\x00000000150fd995ea3c2436355d97e3	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x3d12e979550d0153df293bcb262de9c799e7f78bf82d0598ec70be77d19a0fac	\N
1	71	1893672000000000	memory.write	\\x00000000150fd995ea3c2436355d97e3	\N	helper	\\x000000004775631156a1bf834eec6c8500000001	\N	\N	\N	\\x6221e787512080df4f7c87165fc64e82728a1ce22b5f02efe040aac8e283cccb	\N
1	72	1893672000000000	memory.read	\\x00000000150fd995ea3c2436355d97e3	\N	helper	\\x000000004775631156a1bf834eec6c8500000001	\N	\N	\N	\\x5aeb2a8b2e12e70990902ae9fde697234fe34f78e229d544b05d02df816d9d24	\N
1	73	1893672000000000	job.attach	\\x00000000150fd995ea3c2436355d97e3	\N	helper	\N	{"table":"tickets"}	\N	\N	\\xd135109e85adaabdf63c9be0363f718217c7c513097071f7180a3a858ac03a03	\N
1	74	1893672000000000	job.finish	\\x00000000150fd995ea3c2436355d97e3	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x415be8e403dca7081c1ef3e20785e8fadb559ce9d279f0512e9d19f224a59429	\N
1	75	1893672000000000	job.start	\\x00000000169dceb5badf3c22ba18f4b5	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\xc84f23b2790be0fac98e4ad63a8dafc549e1fae8d8f71093b42fc9dc4783d485	\N
1	76	1893672000000000	job.step	\\x00000000169dceb5badf3c22ba18f4b5	\N	scorer	\N	\N	\N	\\x0100000000169dceb5badf3c22ba18f4b5928a695b197689db144c391a87be0aa167123e77ab42fc764c69698240984e343a5c3a6aab7fb3b6cb9f891398e22185323503d600aa6d9d934c392e5de1f5fb7b98c09826d59bf1c7be1439fa6a7cbeaf74da4717fceca459a593ca1aee2302739df9ba05fc21d2d7373a57c8046faaa6a51c07419078ffcb328f8b428203a9741c45f0bb42a0d2d2b04b44076b4282563ea518556fe6aec013cc7fca174ba7266a8e56a965a539f627073f001ef769c0bccb8c4a5ad7d329f39d7c99	\\x88b146e532330b0c717feb9524f0852c81247fde897702ba70dc3a3bc8492266	\N
1	77	1893672000000000	job.finish	\\x00000000169dceb5badf3c22ba18f4b5	\N	scorer	\N	\N	\N	\\x0100000000169dceb5badf3c22ba18f4b5c29e9af5d1a4e37b9a00fb41836e52bca1a77268f28d3d5f351f9fe7222c59b97393962f47fc3f1566fcdd466ca79f17cb6f4866b084	\\x3fde1b820fc6fb2e4f77d19d9aa94a7b2f05d283b3f492e4092bc2a95abad173	\N
1	79	1893672000000000	job.start	\\x00000000170d99006ccf50ae2d636db7	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\x32b3cad313f6f8306b61f9d0655c7061c3ff3649f1473d6a2847b4d1e0f83d9e	\N
1	80	1893672000000000	job.finish	\\x00000000170d99006ccf50ae2d636db7	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\x7bde27a007c90de409af810d28b35812204232d6c2d2d0d4ae0677aa91abbf1c	\N
1	81	1893672000000000	retention.copy.store	\\x00000000170d99006ccf50ae2d636db7	\N	bookkeeper	\N	\N	\N	\N	\\x631b77d37dcb79dc54f7c33fc8741cc24c2cdb407ec269ec317cf42348a40536	\N
1	82	1893672000000000	job.start	\\x000000001846af72320ea1d0d80bac24	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x0efac868d4671e68d12cf172f18ee878a411799b3a74df87e88cd852e3cef48e	\N
1	83	1893672000000000	job.tool.sent	\\x000000001846af72320ea1d0d80bac24	\N	helper	\N	\N	\N	\\x01000000001846af72320ea1d0d80bac24eea6b2bcd9d93aacc90fc9756ed8d7d2491e064e78998b34d0618d43e484b24a0eed56ae4899d23c93e1adbf6c3147dac14678ab3059cd02bed69b8ab548d8f5259b85be9a390edd5dec6ed501c5	\\x48f371317687d5c083d28475f5698bb98425edeeccb703610241b7fdcb7cc2a0	\N
1	84	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005461e5d509ecd1856641dd9600000001	\N	\N	\N	\\xa75e37a2dbde1802d1856232e798fd46e09755ea76869e46cb973d0df217ebd4	\N
1	85	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x0000000055401054f0531df3d473e3a300000001	\N	\N	\N	\\xdae2dc55d0b088994ede51c6c05e9dd0033c97c4fe6260a41bedc6d27eae8c28	\N
1	86	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x00000000565b06251791118057a9962400000001	\N	\N	\N	\\x3774c13120325ed974ea6a36db1e09b18a71494637fc5309c64d3a5bb8a36e34	\N
1	87	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x0000000057fb5b693f56a9089ef2c5bf00000001	\N	\N	\N	\\xcb0bbd78ab3480e3f7ae9725ed2fb3d8c37e0b9a84fa3a78c3250ab85c16cd0f	\N
1	88	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x00000000584d5ea02a12c92a51a459c000000001	\N	\N	\N	\\xf7b3fc1b114c1d4d9073cd70b59326ff23adee15b81c015e4e9ecf59f07e5863	\N
1	89	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x0000000059d44811c4351b3c98263cd200000001	\N	\N	\N	\\x6ff2a077cf08279e1a557e2c43b43a1b17eeb30130e2cde8c4e6dc168bbca974	\N
1	90	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005ac1853d11b073e32ddb3e1200000001	\N	\N	\N	\\xd4abff419c9787f0c361b1ac06024721e23399e6f859eed13e2a9005aad94df1	\N
1	91	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005b78331a543e60d515b016d000000001	\N	\N	\N	\\x604737317cf2d5002dfd65ee911f22da8d131bfd822ebcc3ecf1196feab4eb0d	\N
1	92	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005c59f6d9fb582bd2348d14a500000001	\N	\N	\N	\\x86d94b29b058ac30b71bbd73aa3846ea21cf350a2e35729c83717b90c8e9d541	\N
1	93	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005d3369c88e5b1a82619cec4400000001	\N	\N	\N	\\x393cebefcd533bfe6d59239a9fa91c8391d6495ea14dc24e827b5ab4a100d816	\N
1	94	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005e2df7cae619577aee9586f200000001	\N	\N	\N	\\x7778927010ecb19481310423a50b77e2c561c92c3fa00b3154d92913cd249394	\N
1	95	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000005f1c2143aabf6fb72d8bc7f100000001	\N	\N	\N	\\x283a19c913fa98314d3c1bba0c6d1a4e84d9bb78189faa9615d8a3e76770b3dc	\N
1	96	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000006013c16c5ed71e65418b524800000001	\N	\N	\N	\\x9b03684a638a843699267c98f8516eb99dc59d1e34959a70de69f9974f3960f2	\N
1	97	1893672000000000	job.attach	\\x000000001846af72320ea1d0d80bac24	\N	helper	\N	{"table":"vectors"}	\N	\N	\\x495bbf8a6e719f91740f457c95a967a6d6bf51562b688dc9394ec803cf7b778f	\N
1	98	1893672000000000	memory.write	\\x000000001846af72320ea1d0d80bac24	\N	helper	\\x000000006013c16c5ed71e65418b524800000002	\N	\N	\N	\\xba5c9b3bc9e771812addfac4e62af6fe6688f50887883c0fe84b3f478dc9d64b	\N
1	99	1893672000000000	job.finish	\\x000000001846af72320ea1d0d80bac24	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xc2de68508c7369870af276dac3c6e13afd5095fad174a3c7ff64860c0c62fe27	\N
1	100	1893672000000000	memory.read	\\x0000000004e462f0c5802cdf26ad509b	\N	helper	\\xe0b3f1bc8aafd2bbea3362dd3d92e4f700000000	\N	\N	\N	\\x91fa4d952875ea474b4119e5b1e48f31ce4e2dfab62efe8c346960eccf4cde32	\N
1	101	1893672000000000	job.start	\\x000000001b1a480d2a3f87589e60ed7d	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x3b49586787a975f3f6fe7efd5b07c00b9d91bd027b52dc5e348f683edf45c548	\N
1	102	1893672000000000	memory.write	\\x000000001b1a480d2a3f87589e60ed7d	\N	helper	\\x00000000663a5f8182d6549f93bb4b4000000001	\N	\N	\N	\\x4698f9ac05275e8adeb2f7af4b00728444791cb2593213f61e709af9dd7a8861	\N
1	103	1893672000000000	job.finish	\\x000000001b1a480d2a3f87589e60ed7d	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xa2c18474c038565b41939c616d612581d1ed5275a2b5043687c35a911d9d433b	\N
1	104	1893672000000000	memory.write	\\x000000001d47fd9900f80cdc491e29c6	\N	helper	\\x0000000068ec42ab34315e0ac4892b0800000001	\N	\N	\N	\\x8ba0df5a87cc764b7d336d36d4199f7deff53c18caa0200b62f2f7245090f501	\N
1	105	1893672000000000	memory.import	\N	\N	helper	\N	{"purpose":"support","imported":1,"skipped_erased":0}	\\x010000000001f4c2e87f56bea693a13d03bf9f5ed76efaac84b2c3b68a8a2bfc5c6851f3161232a16cf85e6bee5558777575edf1c55618	\\x010000000001f4c2e87f56bea693a13d03e3dd2ca56c657b7a3a0331fe89e5732aa7fbc2545178cc775683fb855f16e374bcc90e8a247d1785171b28bbdf53089b56	\\x08b7bacb0b5f71d8b0d46590dcb31212189c2f4abee1a484caa2eef99e080cc7	\N
1	106	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"000000006a29762a1b73b9f1965be1b7"}	\\x010000000014e6121f7dd8e71ffc2b0d8eee21cd19ec6ca817518bd23621b650cd540fe79c2e24a1c0db5f07a1f81d11095cd9bfefabed4cc90e657caf090a0510d2b24c	\N	\\x7bcd5fcd0ef21005b95d110775277efe8c40218ab906df49a875d1549a4b7a1e	\N
1	107	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"000000006a29762a1b73b9f1965be1b7"}	\\x010000000014e6121f7dd8e71ffc2b0d8e8e0d020b4536d4f80161f02dc5e53e6c21588bcfe0583475534fc3fa5816c7eb01996c9592128e98239ab8124d47675b301312	\N	\\x6f586934c003c22198dbc40d6a1f7bb84509a4168a837c5e4f097134f138a564	\N
1	108	1893672000000000	job.start	\\x000000001ece16809318d82070057497	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x010000000014e6121f7dd8e71ffc2b0d8e67a234a3b8a20e32d13ec40b56d2f5d2183de3d25eb82441e8b269cee6d1852fa5a0716203e4adf6042124ded03d9c0fdacae9	\N	\\x0b5b09e494b9617a1222e9a080074df1762526dabc05be7a62d4729736ccdc89	\N
1	109	1893672000000000	conversation.reply	\\x000000001ece16809318d82070057497	\N	helper	\N	{"conversation":"000000006a29762a1b73b9f1965be1b7"}	\N	\N	\\x0850244288d7c7735291855daf29ff8a2b8cce7c44201f2f71bf4b1d0b4f9506	\N
1	110	1893672000000000	file.put	\\x000000001ece16809318d82070057497	\N	helper	\N	{"size":18}	\N	\N	\\x38fffbcd9e6f8bf4f31c1e1383bc0b3fb4c59159225b94c4120839a75c224c13	\N
1	111	1893672000000000	memory.write	\\x000000001ece16809318d82070057497	\N	helper	\\x000000006f907b462ef9f96cc768a21700000001	\N	\N	\N	\\x02fac695dd2db6220e251ee73e8fcd21f56bd41ae1de47e992ee1d83bff24247	\N
1	112	1893672000000000	memory.write	\N	\N	\N	\\x000000007082114db8e8f98d04fc789800000001	\N	\\x010000000014e6121f7dd8e71ffc2b0d8e9fd4e4759afaa69469c5e55f1d6c211e3898d4f9f59d39d71f1d6dfa88d7b2b3053685c7e1874511246ff031d77ef06596541d	\N	\\xa974b97b12160f84d74f8ee25745e9ecba19accc16fceadc9bf3b2ba53a5922f	\N
1	113	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"0000000071d029d4665bf79e78a2904b","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x010000000014e6121f7dd8e71ffc2b0d8e2e514d1798874281c750a698642292f7689fcff2b8be4290118a53d6c6a65387eefeb989fc72eb6428c1a722402be6640bf3bd	\N	\\x753c7221b52ec70044d63153200d12f67337eee8b161b9891dedb8e882480b45	\N
1	114	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"0000000071d029d4665bf79e78a2904b","kind":"prompt","version":1}	\\x010000000014e6121f7dd8e71ffc2b0d8eb50e6e284de0913620cabf65bd0de5a12c73d36e256149dce2dcc793879ba40f7b809afc05ad56db76b68c9d18efd1767431b1	\N	\\xfa0f67b55b150baf5d5a995dde55d1684fdbf4d48163f04851c44cbd258e642c	\N
1	115	1893672000000000	job.finish	\\x000000001ece16809318d82070057497	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xebb094842c5596dad3a281eff55a987e7f6fd4d9b81d544e8f8946c3bda86bcf	\N
1	116	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\x3b2b039f70d514a4e707853b8220995906ccbf1e30096f3dacc92afe01704718	\N
1	117	1893672000000000	request.open	\N	\N	\N	\N	{"request":"0000000075299c6a3c7e4b3cbeb43782","kind":"access","reference":null,"received":"2030-01-03T12:00:00Z","due":null}	\\x010000000001f4c2e87f56bea693a13d03c2c62635d8f1643939381117ee3f3711d469950fadd2900e792b5b88107fa23e421ca2674146	\N	\\x8dee84d415c68505ba113680697576b7a80d1a33d3c7b76d62c1ca438edae1c5	\N
1	118	1893672000000000	request.extend	\N	\N	\N	\N	{"request":"0000000075299c6a3c7e4b3cbeb43782","kind":"access","reference":null,"before":null,"due":"2030-03-04T23:59:59.999999Z"}	\\x010000000001f4c2e87f56bea693a13d03a28f252ffc618616c9c5cbcad303a6adc8f59d4cfb43e54eb78be3e00f35f2d1f66c89933729	\\x010000000014e6121f7dd8e71ffc2b0d8e3cc9a8bda995dbce20ab88e5e254ef463e2de509f6e069db1eae8573da0bc026575dcd405d3888c7113a374a6f18478294c0b980cc63	\\xa9dcfdc3a459b6c9ecc2c0c44f3c9fd9f7b5fad29c204500163060d72171d0eb	\N
1	119	1893672000000000	request.close	\N	\N	\N	\N	{"request":"0000000075299c6a3c7e4b3cbeb43782","kind":"access","reference":null,"outcome":"answered"}	\\x010000000001f4c2e87f56bea693a13d03ee3700af32e3ed0758beacca9da744f53ab7a85ff1e50ee1c464815f177fc1afe73890b6827f	\\x010000000014e6121f7dd8e71ffc2b0d8ef38e9d1ddd34ebb2d33060f54dcba884dbe08185ac11bce7b71aafa35b6f2927267eb0d2ae6a9b87e5232a347a0fb89acabc46494ff6e0	\\x6df2dc551d0c6fc51c7f84f7b80ad526e0d086df067c0f188aec8562bc559379	\N
1	120	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001f4c2e87f56bea693a13d03777a389a6c8d8607e63bdd622cb9cc5d5749b02d98075fcbf4ba127711203f89a0a2996d9760	\\x010000000014e6121f7dd8e71ffc2b0d8e88538b2b3b8c6b059d21b40d5f612b220ebfe4b0eb33fb77e7605ee9c5a461f9684845f2b93d0ab173a8adc5533be59d2bf3d3fb5125b4	\\x823c57243c8c239a8996484021a76aa838ff674a349dc8aee9f7a5d27e95adc1	\N
1	163	1893672000000000	job.finish	\\x000000003664d0a77912af08e6b8ed97	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xbe8b8a7132215be818cfb36d2114453a80d5632d353ec1de23228548a3eaaca6	\N
1	121	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing","found":true}	\\x010000000001f4c2e87f56bea693a13d03d3d03c31fb22e132ef4ededd365703b7fba21b9f5ad0c3bc65c65c78c4e393c24d99c6c0750f	\\x010000000014e6121f7dd8e71ffc2b0d8ec4c796a338a57028413689ba5145c6ebbd90ae179d344e6d0d6d910148afefd4782afa74512e48ff87b50ef824c1a55e699174dc2c9319	\\x0e647eb2e7bbd3bd61c33eba16d91e6e7966145898fe1db678515a369271434b	\N
1	122	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x010000000001f4c2e87f56bea693a13d03a34b786abdb3a331b37e4e59278523bd1f3594533811c5b48cd15837538277ed53b40ed806ab	\N	\\xbc49e7c3a1a7dd6bcd5e825f03553b79e1f22b84d8bcb71f5c5ea5174fd13206	\N
1	123	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000007bb78235511d1de69b41d708","target":"subject","agent":null,"job":null}	\\x010000000001f4c2e87f56bea693a13d03731dd1e8294955870a93a71b82bfb0bcffead8aeb4463dce41f33f88b3bd77e50a898f1a4416	\\x010000000014e6121f7dd8e71ffc2b0d8e2b7fb3019f7391e94bd2d925cd140fc38a65e32a765443680f3c054c5cac48d56b6b21c213c0d1f311df9439b698f2673306351722351d	\\x78e6709b84c7fe970dabb4b024361d15d1fe2aed8d951c207aa65584ce1431ca	\N
1	124	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000007c481eb94d07ec766e48db3c","kind":"hold.release"}	\\x010000000001f4c2e87f56bea693a13d038d200a6466f87c5640f1ca9f6f3b5d3682d968096cb230a807a4c4a0b282951b1e4bfa24a2ff	\\x010000000014e6121f7dd8e71ffc2b0d8e99491ac7a8f8cdf3ba743d160bd46ebb5fc3eef010be0519f0a47dda47262efa555b269e09a075dbccdce59acbe8842e1efa37203bba44	\\x6969ca8c9c3ff8af33c67da78e0b48f6e5d85969e0e51d7c5df6d149088b0004	\N
1	125	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000007c481eb94d07ec766e48db3c","kind":"hold.release"}	\\x01000000001361876ea14709ed17206357ae22b3271581ab4049d627d9b632972be08645de3c6063f91fc54b6b8635b270c2f0290d9006	\\x010000000014e6121f7dd8e71ffc2b0d8e8a8037d8e596da68bf9e142492e50256a0764fec6e4c6000ddc67deeb75a0955a42e994236335af49e6488c9950d998339b08d45847061	\\x5a8ac84c9dba3325b6adc4cc0e6c58b439f7c48945e27d621424588d4b933787	\N
1	126	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000007bb78235511d1de69b41d708","target":"subject","agent":null,"job":null,"change":"000000007c481eb94d07ec766e48db3c"}	\\x01000000001361876ea14709ed172063570f9fdc9c3e2415763a3ece4cdeccbcecbf05c0104b836971e43c2dab4a4cb216a44a98004eb6	\\x010000000014e6121f7dd8e71ffc2b0d8e8c0c9ca268dcc0d3b607b5844581b4a905f2f586ba0283bf2e19bec601d7476c50f9b28574e1c83fe67c4cc14903e497420ab64fc2b588	\\xeb7ff182ffc50962a056168653ad3f1ad956a37b5917b5661941f42b706dba33	\N
1	127	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000007f71deb2ae51e813f6c800f7","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d03dbffdccbf996df14d169c5bbe78480ca1e5ec36c804c6f7f1189634ca0fa29bf02577a207fda	\\x010000000014e6121f7dd8e71ffc2b0d8e8b69792d00c29d45aeb0c155d7640a786b9de4f4b769aa47126ead8f00c05d31da6499a833072f656ff5b99788c1de1741d93c16b2cd0a	\\x333a10b6415da9b888904c51ef14e63e6e499fb668bab2c1cec89a60b3da66eb	\N
1	128	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"000000007f71deb2ae51e813f6c800f7","kind":"subject.erase"}	\\x01000000001361876ea14709ed17206357ae134922e83da5d5a0a051139c0e24c76bccf45e4b9301f315fb6e426f4c152aa0e73eb4c7bd	\\x010000000014e6121f7dd8e71ffc2b0d8e88fecd759ae22c76fdedb50beb6645ac891b254af2ccb4d3c2dab42d00f9dbd7f7aa1db9c80097cdd6b715f242b330dec129b47434c588	\\x7f576bcad88d27c8aee72286f7f70d1c3f26e1e7ff8a9ceff5854a8cd67e917b	\N
1	129	1893672000000000	job.start	\\x000000002008834e639eed18e330f5fb	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xa8914d605cd5c0a40a81f660ebf6d87f6ba8309a633947a611efcfd7077f2ef7	\N
1	130	1893672000000000	memory.write	\\x000000002008834e639eed18e330f5fb	\N	helper	\\x0000000082b8c0d412c5f53da0d2f70400000001	\N	\N	\N	\\x253ccf86ea89e016a5cb2879386e5d5050421a4204ec3d989d17247fd2753f01	\N
1	131	1893672000000000	job.finish	\\x000000002008834e639eed18e330f5fb	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x887a338e431021a21e869a47f2a3488286e89342d465ae87ac476ca3168ae877	\N
1	132	1893672000000000	job.start	\\x000000002266e96ca39cbf96bd1a70bb	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x655f642e98ec3c38549e51153724774ecfcf5b2d1faf1a1ab68c641fb0f54bd5	\N
1	133	1893672000000000	memory.write	\\x000000002266e96ca39cbf96bd1a70bb	\N	helper	\\x000000008501df304703de43940bebac00000001	\N	\N	\N	\\x31bca3e9bba5170cf1c2fb28e74bd7499264217fe7671055433e4fdbbf25764e	\N
1	134	1893672000000000	job.finish	\\x000000002266e96ca39cbf96bd1a70bb	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xb910603bd01f1c7c0272f876ee53e8b64b5d234b7070b94f440f772c6582b7dc	\N
1	135	1893672000000000	job.start	\\x0000000024f5f1e0ac13167cda6d18ff	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xa844ba9ca7e8639f847c4c2ec5a0a107664a810e10ecf588def61a7f2bf71aae	\N
1	136	1893672000000000	memory.write	\\x0000000024f5f1e0ac13167cda6d18ff	\N	helper	\\x0000000088e83002423346423ff3818800000001	\N	\N	\N	\\x31b089fa412abbaa690a1ab31258331450c2a48cb61985d8d5806736b9df806d	\N
1	137	1893672000000000	job.finish	\\x0000000024f5f1e0ac13167cda6d18ff	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xdea978f8a946c60c4365d04f65094b3165380ceccc935923a9bfbce5f3ca247c	\N
1	138	1893672000000000	job.start	\\x000000002627c064706ebe76ba43f5ed	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x976754e832d4f0b8526eb484edfb8d5b37651b0909aee9c2cab33b8dd9f03f99	\N
1	139	1893672000000000	memory.write	\\x000000002627c064706ebe76ba43f5ed	\N	helper	\\x000000008b3d5b216d8c974a13c309a700000001	\N	\N	\N	\\x1064acdca464066fdf7e5f2dde65365cf7cfa0b794c3cee10f0fd8a6666a9393	\N
1	140	1893672000000000	job.finish	\\x000000002627c064706ebe76ba43f5ed	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xc510bf9d195a175616b7a0b72738f46a51f04d0bc4e33d312e809b8eb83e35ba	\N
1	141	1893672000000000	job.start	\\x0000000028a57cc02deb30a00d752489	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xdbeab11f404a51ccddd9a13b40e3d4f0d700b38c54bac5e5c5f9eec681b60d65	\N
1	142	1893672000000000	memory.write	\\x0000000028a57cc02deb30a00d752489	\N	helper	\\x000000008ec51071eb38e26101b17ad000000001	\N	\N	\N	\\xff428d65498ab6748d0d5f25b0a840869a2d2b5215b0cd36f76bb535be22403c	\N
1	143	1893672000000000	job.finish	\\x0000000028a57cc02deb30a00d752489	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xbfe9534b8a3754124ef994b77a39fae8e354f84e0d6220919ca72baf9c457f72	\N
1	144	1893672000000000	job.start	\\x000000002a076d7892e67649babc5a93	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x1c65101ceb10001588c7520db74aaab4389112e3ae4d3a94be75e448402bb27f	\N
1	145	1893672000000000	job.finish	\\x000000002a076d7892e67649babc5a93	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x5e284d331561156454d4c6a1b49471b0df2b49e5eba8c8f6f2a5939344d7c022	\N
1	146	1893672000000000	job.start	\\x000000002b761ac1df6246484c07708e	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xd0f1c62885e8f3dacb2c593181faa4a4010f8e16c97b141823be31667ea184e9	\N
1	147	1893672000000000	job.finish	\\x000000002b761ac1df6246484c07708e	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x8175c19d14d89122b52b093a4323184e0e777f437d810487986cbba3ff18258d	\N
1	148	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001f4c2e87f56bea693a13d03abf7b3fde3ef188bdc11a71fc7acbf6e914c8f32a09b514aff8729ac5cdf21e09dcf47dfbae8	\\x01000000002cb9ed8af3408262a2e489d3468f5804e865a32bb4b0c2debd48e097c5668f65ffb5e3689624f7b1c9bc3ee9ca6763371bb535637fa2d21a60698d2d1a1a364d824a607f272d67d641	\\x5408484609dced98869186f9ccbb280d559fc7e03dde94772df37739d6de984d	\N
1	149	1893672000000000	job.start	\\x000000002e739e30fde32916fc30a92b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xb01d0dc916357785a4471809aad5eac24d79db67fc43612ca6c856f9d908d6b7	\N
1	150	1893672000000000	memory.write	\\x000000002e739e30fde32916fc30a92b	\N	helper	\\x0000000096359c335d61799691bbbc1100000001	\N	\N	\N	\\x271d970c1167e9d3fe000bd67c2fb10ff6cc59558c125c33dc355ebbd146490c	\N
1	151	1893672000000000	job.finish	\\x000000002e739e30fde32916fc30a92b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xcf5c551452aef82d6af972ae0bea844dfd7423f44c269a400b2d6d90e1b95f58	\N
1	152	1893672000000000	job.start	\\x0000000030ffc36c437a80043c6e28bc	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x82a6e7f225a0082005aa3e2d8517fc14d5399e820018ff273628d707f0da435b	\N
1	153	1893672000000000	memory.write	\\x0000000030ffc36c437a80043c6e28bc	\N	helper	\\x00000000998371465354d1371011b7e400000001	\N	\N	\N	\\x323010d66f882c46d1c15ff8d395d29fd1c5d52c949fae78f2f789cfdd5a26e0	\N
1	154	1893672000000000	job.finish	\\x0000000030ffc36c437a80043c6e28bc	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xb30dc04cdc7ad8379054105c9498668e1be6b5d526fa1f4ca4e0f699597952b4	\N
1	155	1893672000000000	job.start	\\x0000000032f0860eec589d18917eb2a9	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xe1f7a733442d276dcd689adc58ae2d5944ff8463111ebaad72141a8c61edd248	\N
1	156	1893672000000000	memory.write	\\x0000000032f0860eec589d18917eb2a9	\N	helper	\\x000000009c3d7b97921542acaeabbab800000001	\N	\N	\N	\\xa69359e39c07d35044a7950921e09616e5bedbc5bdda4689d3e792738a1ffbb3	\N
1	157	1893672000000000	job.finish	\\x0000000032f0860eec589d18917eb2a9	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xfde04d5c4075c6f53bca1745348cc6e16d86b7284101e7d08a3a6aed9c123ace	\N
1	158	1893672000000000	job.start	\\x0000000034a4c0582246589228a4e57d	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x01a3956bc20dc530d13e81fb7241d99a1c1966ace6fb76162eacb872fc412778	\N
1	159	1893672000000000	memory.write	\\x0000000034a4c0582246589228a4e57d	\N	helper	\\x000000009fbab6c6bd191fb9d6dc1f8a00000001	\N	\N	\N	\\x06b51536fb540edbdf415eed10e2c8970253c7427c653bca2304651d4405fcef	\N
1	160	1893672000000000	job.finish	\\x0000000034a4c0582246589228a4e57d	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xf7d7cfdd86c9f44a8d61b812149243025d08fb3fab702ab9391dc581d361d95d	\N
1	161	1893672000000000	job.start	\\x000000003664d0a77912af08e6b8ed97	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x9a55158e3086012f0ed4a3af9fc8c834f573560b6760d04b7f7fb081d50aadaf	\N
1	162	1893672000000000	memory.write	\\x000000003664d0a77912af08e6b8ed97	\N	helper	\\x00000000a2d7b1131c4449752fd06d7900000001	\N	\N	\N	\\x2a3aad718b8dba86123b4de9ca9c3b5ded7628bf7462d64d4d8adbeb6107fc54	\N
1	164	1893672000000000	job.start	\\x000000003824ad1ff5f877e7be6e0cf8	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xb0ea6636ba8e3f146ef959564b37a6b548604972ebb8b21228b7562b5200241d	\N
1	165	1893672000000000	memory.write	\\x000000003824ad1ff5f877e7be6e0cf8	\N	helper	\\x00000000a583fea1e01b3fc6bc9c450f00000001	\N	\N	\N	\\x1c8bb17498960970fc441a57b634147f1e0b9850f32a1bbcd905bf6d8ceb4755	\N
1	166	1893672000000000	job.finish	\\x000000003824ad1ff5f877e7be6e0cf8	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x5624628ab1ceb195cb2c59d34439413cd2377a8b0823fb892453579741117e86	\N
1	167	1893672000000000	job.start	\\x00000000390cdcd735ed5e05bc63528c	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xac79ad0d61a8b1b0b364569d1ededf05e8f50a5a46d9438a1b5dbacb6d2bf0b9	\N
1	168	1893672000000000	memory.write	\\x00000000390cdcd735ed5e05bc63528c	\N	helper	\\x00000000a583fea1e01b3fc6bc9c450f00000002	\N	\N	\N	\\x5b2857e782d9fa1fc3a2848105ed43fe5703e0d3f1e6a14e8653848b0548eeb9	\N
1	169	1893672000000000	job.finish	\\x00000000390cdcd735ed5e05bc63528c	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x7ab3a387d631100f5617c46524b4e56d87553d20d00c1fe2bef903b52c277605	\N
1	170	1893672000000000	store.backup	\N	\N	\N	\N	{"backup":"e49ec9f84382e42f2002ba168c4fad9b"}	\N	\N	\\x0f94aa524c96e62b2394c9ceb83ebb9225a9c6109c5f451205b4670789833cde	\N
1	171	1893672000000000	subject.memories	\N	\N	\N	\\x0000000096359c335d61799691bbbc1100000001	\N	\N	\N	\\xb3c7dab86c72ea41bd866b964c026c0c523eba98c723159979f214500fdae62d	\N
1	172	1893672000000000	memory.forget	\N	\N	\N	\\x0000000096359c335d61799691bbbc1100000001	{"by":"person"}	\N	\N	\\xb5e2eae1ac2054e84ea8913c1adfa0a581ad57b9840ace039d979d013a15877f	\N
1	173	1893672000000000	subject.memories	\N	\N	\N	\\x00000000998371465354d1371011b7e400000001	\N	\N	\N	\\x46af7d3d62058232d501dce6a5cc6a6259b1c5a411b8e9dab3814237e4e4cefb	\N
1	174	1893672000000000	memory.correct	\N	\N	\N	\\x00000000998371465354d1371011b7e400000002	{"by":"person"}	\N	\N	\\xbd4c7e442ecdff019f5e50a7cb0b8076fce5b1a853b4ff454bb4ee975a593972	\N
1	175	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"support"}	\N	\N	\\x5506f6c8670c73dc280e62228871d19a92a6deed61765bf941e1cfe1e406c0ab	\N
1	176	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\x0885f85b0c9ead520976fefd1f8a0e8a388a724787e800313d803803e9369fc2	\N
1	177	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000b193419b87a2b4c3a918890e","reference":null,"found":true,"purpose":"support","withdrawal":true}	\N	\N	\\x044fab9a6b0eba92c048dfd2f0212cae3fe0803957aaab4b2e1d9dc2652ea708	\N
1	178	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000b193419b87a2b4c3a918890e"}	\N	\N	\\xfd413f38bca08dfc72f5c498e2b08a835f544a9532134072e02ec47fcdc3fb5b	\N
1	179	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000b3dc46827ceb6e72255f462e","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d031b84962a453cb37fff276c9a69006444f62883139ac5fe3682ce941b85f9dd2e63c88c8b6f79	\\x010000000035a40cbf828e92438a8ea6825ad7ee3be5a7017a05fff9f4b9eb5fd7ce02dd8ab19d6970aad0069e19b7a915a248b2f7a5c2f0506336122891498fd0c463	\\x4a6a9c7f1cefdaec0f2a94419b216deb1b04b4e0598207140673e22b932a172b	\N
1	180	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000b3dc46827ceb6e72255f462e","kind":"subject.erase"}	\\x01000000001361876ea14709ed17206357bebf33b329bd1cd9f828d1fa15f212cc8f4216701c2a7bcd3316fd8093f68949020e209e8609	\\x010000000035a40cbf828e92438a8ea68289917474cdae7b1c07f26db3a6a96422fcf2ade200388cfcd3f76e729934e74bf5897a56c07f19d0ed58564492096a2aad8bc15a	\\xfb4ad0aca777f7f09003dd66440c8196175f4d0cbdd12a6796d27138d3789616	\N
1	181	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000b3e65378c718670ef4ccc28c","reference":null,"found":true,"purpose":"support","withdrawal":false}	\\x01000000001361876ea14709ed1720635707b2a0debb1a4c26808c1ff7fff16d4e0dd4dccdefe8dc822a65a942b12044c2f061ff98fe70	\N	\\x973708be4f8e20c0c9da48c1e6f6a2732f74695012c502f5ddb09e27bf64b9f5	\N
1	182	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000b3e65378c718670ef4ccc28c"}	\N	\N	\\x48021830e963ebb1cf32dff2ea5549fd00c65117985130427d5560fa3e24ae4e	\N
1	183	1893672000000000	subject.adopt	\N	\N	\N	\N	\N	\N	\N	\\xaa095dfe1a7371da5ec325e70f46b2a3a29afd6c71904fc0d1e437a483b7eae8	\N
1	184	1893672000000000	subject.unlink	\N	\N	\N	\N	\N	\\x010000000001f4c2e87f56bea693a13d03529575d61965bc923430bf834807062b62a02bee953d11c05cad32990cbaf041a59ec42c86e9	\\x01000000002d40ead6320529a55578d31b557eb25b137848a59a83b33434806bac4837b4460c71052807ba587c5f4d2e8944d46e50f57f5bd79db5c064b3727d4c7432dd9591c418	\\x1e3fcfabff61e966e472955d9d2e2296886e50d303a0ac711c96cbd698e21ab8	\N
1	185	1893672000000000	memory.split	\N	\N	\N	\\x692ab1dbe2f406f2f54aa93e420a068c00000002	{"from":"00000000a583fea1e01b3fc6bc9c450f"}	\\x010000000001f4c2e87f56bea693a13d03d691189b755225935797be801190a0561c1921ee4bf4bae2e01cca6a861a816047c7f62b6e73	\N	\\x2c8314c6455651b03cd932a54a59a7eeb573c059743600245bf6c854eb9f3ee9	\N
1	186	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null,"found":true}	\\x010000000001f4c2e87f56bea693a13d03920ab942ddb1b27277d8f4eddc33f2077118952e945a54fdf6d52ad7c183826dcb3474b3b034	\\x0100000000253ef3e9ff6963de4ff299fde3ac82ae4e2c1290c92e00bb59a6c60c34c9b8887f9d949212d28383bdb0a3b027281bd933b9cdbc7d71becd18f013064331	\\xe93bc90af3817ffb37f3aa936ec3043e9008436a51371432ddc3e96c811f2fae	\N
1	187	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x010000000001f4c2e87f56bea693a13d03f00205442fe9d2b6a767fba54ec26219a58b4e9728dae44a2f92074c48d18919475bfe280baf	\N	\\x70c7c6ad0b0511991d46524a2984ac23ac055e0279d46b925af2d38d094f3195	\N
1	188	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null,"found":true}	\\x010000000001f4c2e87f56bea693a13d0397f6c85f079506ad588908efab6ca7c075d5e14bc0de77d71f210490a658342fb7b9c6750982	\\x01000000002782524940e33d8789b2cca6b2db07480d75a494e9f850274d5728c181b6a1bc2fd47c47a4e17d571e39a2a1f9d0b85e7807ce58264f0410216e9972eb79	\\xb41b0a07d3b5da2cee2eb007d50682029296808b73ab6a7bb4448daaf0064cd0	\N
1	189	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x010000000001f4c2e87f56bea693a13d03e6917b53f3ce2e3d9ba0eb1b9b3f4b8b8a62b3386580b4dc8bcf2af19da424735dd6cb393aa8	\N	\\x101c0a2735e3910f85a54ffb7478c74d0ef3ff65d315714c64cc10f918ff8817	\N
1	190	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000beb51a03f284a3da7eeb67ed","kind":"subject_restriction"}	\\x010000000001f4c2e87f56bea693a13d03c1450426f12d92be4f2d9832862aee3ac80893d2fe35431ebb17a4c4c520ff1cf9133f007026	\\x01000000002782524940e33d8789b2cca6e0f0af9f15fbcc46efe19bd3af176b3f383e9c9c02c29f8004d0333de4e93bc2b828e3c57521ff8d7ad63c263912c93d570fb994	\\x66aebce0237f9b2a7bfad0952f551f87fa77e0ecfc2628dbe010c16c5ead59ab	\N
1	191	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000beb51a03f284a3da7eeb67ed","kind":"subject_restriction"}	\\x01000000001361876ea14709ed17206357f156efa6bde401f9d9192070da1627604f062c404a6c95bdfa1d5f65dc294a7f8191648e6b26	\\x01000000002782524940e33d8789b2cca67689f9c33a565c34d10e3699890b311041be9c3ad9374f15d44f7e47af48643b0ce8114ee97f3046f2bd8956162c4a6d41817b0c	\\x19ffaead5d70cd984f4418f45a8cc3b41cadfc86b7ec7ee482f8031291b89232	\N
1	192	1893672000000000	subject.restrict.lift	\N	\N	\N	\N	{"purpose":null,"change":"00000000beb51a03f284a3da7eeb67ed"}	\\x01000000001361876ea14709ed17206357838afc6e9eebe45d584b07bc6f3d1bb66053d1e05562aca85b08fdc963dfb5ccf397d12f79dc	\\x01000000002782524940e33d8789b2cca669df741ce998c69e21bd2e104237d25d8a2adf965c7e2324bd240c4f9b222f72453fb3874b47e659102f94f5377a53ea26f5fbe7	\\x7884c2b933e69c35a5f5077b0978c1daf057b533b9de5ea17c607aac8524e9a1	\N
1	193	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"00000000c1e718b00b1a231162612dc1","target":"subject","agent":null,"job":null}	\\x010000000001f4c2e87f56bea693a13d037f443cf412fa2d4bd6256f0b83521572a950dea1673e2ee18f72763532ac4cbb06946c9ad07b	\\x0100000000233501fd4c8e9f49d8cb296c119cda5346ea3270e2c129936899ec994fbca5f1fc4ed0ba2eb27ebb113eacd2041c92c946e61046cd769b0791a4249ae8a640f89a44	\\x388cad8cc9de5e56820e207115d450c2f85e0c6b92607e0625166e08d4611f53	\N
1	194	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000c23d5000cfb4879a7c635fa8","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d03abb57c72ee67cc411aac69d824fbd7e149ab79db8ae13c6e352132cd2a1e6a82c26871ce1018	\\x0100000000233501fd4c8e9f49d8cb296cecec802fd0d09fcf9e313da56b09aababf9f3aaf2261bea42e7dcc7b3b32851c91598db805673f8226f6c2de4a3ec6f57438	\\xe21eacbb1ba778af3f6cc9b67b9628137021670847255ce33a0f1691c1ce5b75	\N
1	195	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000c23d5000cfb4879a7c635fa8","kind":"subject.erase"}	\\x01000000001361876ea14709ed172063570804624e2d1817f7e64ef867260721b96defc05cf9414832e8ac9d45f920f64316438b9f4e4a	\\x0100000000233501fd4c8e9f49d8cb296c5d135aa8939f58538f4fcb25cb15980189e7a9e19418384fe202036d3d8e663b6316ca0c5e1cfb2e1b512283651bdeac0cda10a3	\\x56dd0ff09c13336513138f594ee81c0b3958daa61957f2a81c71d457aa7af903	\N
1	196	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000c238fc0577e50a463edd2adc","reference":null,"found":true}	\\x01000000001361876ea14709ed172063574b98ffe380666e17df80ccefb4b25cc26fcef170b6f9e8dae9425c7bdc11376253c123ae0cf0	\N	\\xc8ab27d6912ffc74e0fb89dac875657d40a6490527c741b0980deb43dfb74dd0	\N
1	197	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000c238fc0577e50a463edd2adc","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\xd8c78b2bb75df45fb35efba82876dc7585abb6cd5531a1b5190c4ad1186aa946	\N
1	198	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"00000000c64b45da1a1f69e1aeca2976","target":"subject","agent":null,"job":null}	\\x010000000001f4c2e87f56bea693a13d03aa413b01adf54c3298fa93a12d4e179b3792bc695ebab7821afda9b8bd69eeac04057f2ce416	\\x0100000000296b573515754a4e93098cffc932e36727e01bdf3056d28c6839ee73c67fbff2060b6e592fe37eab0dd6406471d2c4f6a6aac1a9b0211d5ac9567730ef5332221e70	\\x0e1975b6d501a19a76c28266f1584ed174a7e91707fc8799e949e44088cadab5	\N
1	199	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000c71d7d659d4f5bc2a4183a07","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d039559a4b82a01ace4fd1b5547a02a5ab10325fbbde50e17288c0dfa25b9dc5bc47390383cfdab	\\x0100000000296b573515754a4e93098cff4fe6a740a25d28489a0243fc8adc278aade7e63a36d79b82b035b6ccf96c1ff1426a179428834ab45bf38e8357235e8eb643	\\x0f130c50f0f97c10262635321ed84d9a505161448318ba3b524910fdb914708c	\N
1	200	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000c71d7d659d4f5bc2a4183a07","kind":"subject.erase"}	\\x01000000001361876ea14709ed17206357021554a243002379f0e0b54592384e34836743623f79b4429b85f75261ad6ae4578f2d7f37c2	\\x0100000000296b573515754a4e93098cff671423cd6aa47bf2fbc584e692e40ebaf44cf1637da3e18439114b028620bf93fddb82ddd9cc2f026463d93a122c40263538769b	\\xc3b678b5960e72f131224aa3388d2e74b72bf9198321556b12d89d548a656bc8	\N
1	201	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000c744737545ec9c7a4eda802c","reference":null,"found":true}	\\x01000000001361876ea14709ed172063570f848a479438dfcd2c37778d2517b0777eb697beb69579f5d2c9777ee4f081e17886eb2a5ced	\N	\\x0401dfb9b587cffabc5ed1fb6552b21b7496f159f5973bf469b3abbfe037419b	\N
1	202	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000c744737545ec9c7a4eda802c","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\xde5dd6c6b29ddf39d408893b860740c328933a6ce72663987afff17d4dc60e36	\N
1	203	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000cbd583492d5b1ba9f6ef1d5a","kind":"hold.release"}	\\x010000000001f4c2e87f56bea693a13d036416f472b2f7f6b975af99c2d266adb49094b02ecbd0bfa8d175a48b7836c542f6d0d0c3b0f6	\\x0100000000233501fd4c8e9f49d8cb296ce99c2731f45bb586daeca060c1a31f5791cc479b408d77ebda9922714654e6e3f7e2ced032685ef9ed13c13b2e379aa2c074e32a	\\x52049ed6f62f666823999876a01c405a1daa5d3b7b0738d485733166cbc9bd7c	\N
1	204	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000cbd583492d5b1ba9f6ef1d5a","kind":"hold.release"}	\\x01000000001361876ea14709ed1720635754d1872d10df8cf13294887301e9221adcc069e14cd6be048c19e12a997fe24e3cf7a035beaf	\\x0100000000233501fd4c8e9f49d8cb296cff10d2c0a0a6311f373c8006e0f0dde17b325c0023c4d5182a9ce18367062986cae2d7305e7323d4ea5cba36c181e734070f9e77	\\x9887c2e3af7a99d6324c605bafc6836e8486ad843817ed7dbbd219f5d95ba996	\N
1	205	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"00000000c1e718b00b1a231162612dc1","target":"subject","agent":null,"job":null,"change":"00000000cbd583492d5b1ba9f6ef1d5a"}	\\x01000000001361876ea14709ed172063579adf6695b67b5693e95d6e731fb734612b131c8014c971c7fd63ce31c91fc9c3286fd055be08	\\x0100000000233501fd4c8e9f49d8cb296ced0bbe000e93649bb893030c80ed9ebda84eef8b12b850990aef515ddc2feeef40857d0d3a7ab36a6543c29c1bc99dcb2f71b837	\\x63c768c562844faf493e83bed08850b45572d9543e9f467e9921d81e1db36efd	\N
1	206	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000c238fc0577e50a463edd2adc"}	\N	\N	\\xa757c3e5a4d2689af85a6f72d4d95a070231245fe7e8b7b1ff5b9ac881c93ac8	\N
1	207	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000cfcea36030a8fcdba717e7f3","kind":"subject.erase"}	\\x010000000001f4c2e87f56bea693a13d036b0e6b6b3ee090c745a03b16c9d633c925b57fbaf3595d7a26882a5991134f373d5d72e61fe9	\\x01000000002172634679b3fea00afb334c88184de687453e43be5fdce64901ada264089b296ac81049304872f0d5f86fa3d0da5c0338a4ab876a9b92903eae74bbf736	\\x3b206a7843985ac05489c7d01fac0b59a1895e62f9a94c963c2a399e3847942c	\N
1	208	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000cfcea36030a8fcdba717e7f3","kind":"subject.erase"}	\\x01000000001361876ea14709ed17206357a05dd40f5a0f1f662a8310c5af67242843c131495ee8dc3401b5e893b709db2e47630fa35400	\\x01000000002172634679b3fea00afb334c56ef522885194d351c86e774b89efa3f282f095d94191b382717b3c0ff9972e6964997e12440b3d83d603aad2ccb1ee5df3888f3	\\x74086c5b390c749e9dea040c184f6dd6b7db5f92fb1679219e61d993dc44fbc0	\N
1	209	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000cfd032a27e8543a5855eba73","reference":null,"found":true}	\\x01000000001361876ea14709ed17206357a25acc656c70558f82f7907ffe14d2e21a99abce5fccd37c66c4a3d7136113b1cf70cc65f6b4	\N	\\x96ea8aff50a68f6feaa0e1915be4a93b06f14e4aa480f70ffbce86db043bdd9f	\N
1	210	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000cfd032a27e8543a5855eba73"}	\N	\N	\\x5a1f73cca968d6a5d1aa4a86e4836f1180ea918c2a1e5ad00332b576e94337a3	\N
1	211	1893499200000000	store.restore	\N	\N	\N	\N	{"backup":"da4c18aea83fed392f75a378b788c569","taken_at":"2030-01-03T12:00:00Z","replayed":0,"ledger_missing":false,"continues":{"origin":"keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025","leaves":210,"root":"xDMLCZTlwJgqJQzLk6e7pdEhtdN3KM3Vo928WY2Oy+I="}}	\N	\N	\\x20694ffa16c55d05db1c2e719015cb12641d6044c293a88f5ea54cbda979195f	\N
\.
COPY keepfor.audit_checkpoints (tenant, seq, hash, leaves, note, mac) FROM stdin;
1	1	\\x4b70034bda9770df13b1ee247fa8fa0d0482f8b4ec983ddf9775cc51d7520d82	1	keepfor/6c86cca81c5dea2608b134888cbb80f7\n1\nVBYhEGjoOQy4FsajNYYXTfFWAx4L0GWiKnEQjUG0Hdg=\n\n— keepfor/6c86cca81c5dea2608b134888cbb80f7 95MFB4GYVp9OwiVC/QQNyGViOCdKy/rPjKP9LsLBe+Sw3KEdIeevAVuCF/pwLqEICQFUlW8KWADJNh37qAmKpDtQiA4=\n	\\xd064899aee56a637aa641e1164684e4f
1	68	\\x86fe1e3289a51a67faa24df02be42b41337d9595cc5812c9ab99f93947862f8b	68	keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025\n68\nY4RWlZn+QLkJo00pUzaNSpFUtbnIuPEDBpDQtJ1VfUI=\n\n— keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025 kR1h/4hO3aVeX3qTVFDpkHxCRDtfV53s+BBX/UHYkIWb93peVv0GEb5Cb81NmMTlRwEvndsFdB9TLIVOu6ZrNZuPvQs=\n	\\x55abf1ac1177d5e4f1b6ff04505708a2
1	128	\\x7f576bcad88d27c8aee72286f7f70d1c3f26e1e7ff8a9ceff5854a8cd67e917b	128	keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025\n128\n3u7es3mWkzmMP7DDRgwSGcO88HlzS0290a/v8Yn2B0w=\n\n— keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025 kR1h/7C/VCSEguWNPlTuCNib/rXvFr2lB2R5rcwTaF2WG9iXXddsxgqqj8t3Aq8oiu5mSfzFGYvWi86+WYGmAAYE/QY=\n	\\xba35887d8b92afa163d78c50edc4b190
1	169	\\x7ab3a387d631100f5617c46524b4e56d87553d20d00c1fe2bef903b52c277605	169	keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025\n169\nbROGSM+suwxFJ5FbcdRGelKn6hUDY3ttWBtPznbY5cE=\n\n— keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025 kR1h/yv/jqHN+1p5IZgMebAS+jv5nC/gK/oEWvaQlyKEpw8Fje6axX7tXeac1l0IGnH19vUsrSitXrLk/zi6v5LTJQg=\n	\\xdaa0a806ea901224c261716c8ec2b519
1	210	\\x5a1f73cca968d6a5d1aa4a86e4836f1180ea918c2a1e5ad00332b576e94337a3	210	keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025\n210\nxDMLCZTlwJgqJQzLk6e7pdEhtdN3KM3Vo928WY2Oy+I=\n\n— keepfor/6c86cca81c5dea2608b134888cbb80f7/ed66813549108f0a5b3d1ad3ce8ab025 kR1h/32buF0YEoZTGvQLC6cs04XCjFZ39adyqwGv+tyFWIwhiosgyMvTqmi0z5W/lYNL8QZbM86xmLwsP6+yjP8b1gg=\n	\\x88afc0dc101b20337bd5e985087085cb
\.
COPY keepfor.audit_gaps (tenant, first, last, before, after, signature) FROM stdin;
1	1	3	\\x	\\x3497ea55afba1134d47cecf72ef0599d649ae2d140f80a72efb0deb4684fd574	3231072bd58f3b2c07bfa50d76c4f0f94eda2790a8d488558bef2ae4e5d19b9ae0fcb3b98c31dcace30c7f79f737c730b68a0b9279ca1b64dfee5114770a230b
\.
COPY keepfor.audit_index (tenant, target, seq) FROM stdin;
1	\\x0000000001f4c2e87f56bea693a13d03	4
1	\\x0000000001f4c2e87f56bea693a13d03	5
1	\\x0000000001f4c2e87f56bea693a13d03	6
1	\\x0000000001f4c2e87f56bea693a13d03	7
1	\\x0000000001f4c2e87f56bea693a13d03	8
1	\\x0000000001f4c2e87f56bea693a13d03	18
1	\\x0000000001f4c2e87f56bea693a13d03	45
1	\\x0000000001f4c2e87f56bea693a13d03	57
1	\\x0000000001f4c2e87f56bea693a13d03	58
1	\\x0000000001f4c2e87f56bea693a13d03	59
1	\\x0000000001f4c2e87f56bea693a13d03	60
1	\\x0000000001f4c2e87f56bea693a13d03	61
1	\\x0000000001f4c2e87f56bea693a13d03	62
1	\\x0000000001f4c2e87f56bea693a13d03	63
1	\\x0000000001f4c2e87f56bea693a13d03	64
1	\\x0000000001f4c2e87f56bea693a13d03	67
1	\\x0000000001f4c2e87f56bea693a13d03	69
1	\\x0000000001f4c2e87f56bea693a13d03	78
1	\\x0000000001f4c2e87f56bea693a13d03	105
1	\\x0000000001f4c2e87f56bea693a13d03	117
1	\\x0000000001f4c2e87f56bea693a13d03	118
1	\\x0000000001f4c2e87f56bea693a13d03	119
1	\\x0000000001f4c2e87f56bea693a13d03	120
1	\\x0000000001f4c2e87f56bea693a13d03	121
1	\\x0000000001f4c2e87f56bea693a13d03	122
1	\\x0000000001f4c2e87f56bea693a13d03	123
1	\\x0000000001f4c2e87f56bea693a13d03	124
1	\\x0000000001f4c2e87f56bea693a13d03	127
1	\\x0000000001f4c2e87f56bea693a13d03	148
1	\\x0000000001f4c2e87f56bea693a13d03	179
1	\\x0000000001f4c2e87f56bea693a13d03	184
1	\\x0000000001f4c2e87f56bea693a13d03	185
1	\\x0000000001f4c2e87f56bea693a13d03	186
1	\\x0000000001f4c2e87f56bea693a13d03	187
1	\\x0000000001f4c2e87f56bea693a13d03	188
1	\\x0000000001f4c2e87f56bea693a13d03	189
1	\\x0000000001f4c2e87f56bea693a13d03	190
1	\\x0000000001f4c2e87f56bea693a13d03	193
1	\\x0000000001f4c2e87f56bea693a13d03	194
1	\\x0000000001f4c2e87f56bea693a13d03	198
1	\\x0000000001f4c2e87f56bea693a13d03	199
1	\\x0000000001f4c2e87f56bea693a13d03	203
1	\\x0000000001f4c2e87f56bea693a13d03	207
1	\\x0000000002f5050498d33da1c1e331b6	6
1	\\x0000000002f5050498d33da1c1e331b6	10
1	\\x0000000002f5050498d33da1c1e331b6	11
1	\\x0000000002f5050498d33da1c1e331b6	12
1	\\x0000000002f5050498d33da1c1e331b6	13
1	\\x0000000002f5050498d33da1c1e331b6	14
1	\\x0000000002f5050498d33da1c1e331b6	15
1	\\x0000000002f5050498d33da1c1e331b6	16
1	\\x0000000002f5050498d33da1c1e331b6	17
1	\\x0000000002f5050498d33da1c1e331b6	18
1	\\x0000000002f5050498d33da1c1e331b6	19
1	\\x0000000002f5050498d33da1c1e331b6	20
1	\\x0000000002f5050498d33da1c1e331b6	21
1	\\x0000000002f5050498d33da1c1e331b6	22
1	\\x0000000002f5050498d33da1c1e331b6	23
1	\\x0000000002f5050498d33da1c1e331b6	24
1	\\x0000000002f5050498d33da1c1e331b6	25
1	\\x0000000002f5050498d33da1c1e331b6	26
1	\\x0000000002f5050498d33da1c1e331b6	27
1	\\x0000000002f5050498d33da1c1e331b6	28
1	\\x0000000002f5050498d33da1c1e331b6	29
1	\\x0000000002f5050498d33da1c1e331b6	30
1	\\x0000000002f5050498d33da1c1e331b6	31
1	\\x0000000002f5050498d33da1c1e331b6	32
1	\\x0000000002f5050498d33da1c1e331b6	33
1	\\x0000000002f5050498d33da1c1e331b6	34
1	\\x0000000002f5050498d33da1c1e331b6	35
1	\\x0000000002f5050498d33da1c1e331b6	36
1	\\x0000000002f5050498d33da1c1e331b6	37
1	\\x0000000002f5050498d33da1c1e331b6	38
1	\\x0000000002f5050498d33da1c1e331b6	39
1	\\x0000000002f5050498d33da1c1e331b6	41
1	\\x0000000002f5050498d33da1c1e331b6	42
1	\\x0000000002f5050498d33da1c1e331b6	43
1	\\x0000000002f5050498d33da1c1e331b6	44
1	\\x0000000002f5050498d33da1c1e331b6	46
1	\\x0000000002f5050498d33da1c1e331b6	47
1	\\x0000000002f5050498d33da1c1e331b6	48
1	\\x0000000002f5050498d33da1c1e331b6	49
1	\\x0000000002f5050498d33da1c1e331b6	50
1	\\x0000000002f5050498d33da1c1e331b6	51
1	\\x0000000002f5050498d33da1c1e331b6	52
1	\\x0000000002f5050498d33da1c1e331b6	53
1	\\x0000000002f5050498d33da1c1e331b6	54
1	\\x0000000002f5050498d33da1c1e331b6	55
1	\\x0000000002f5050498d33da1c1e331b6	56
1	\\x0000000002f5050498d33da1c1e331b6	57
1	\\x0000000002f5050498d33da1c1e331b6	58
1	\\x0000000002f5050498d33da1c1e331b6	59
1	\\x0000000002f5050498d33da1c1e331b6	60
1	\\x0000000002f5050498d33da1c1e331b6	61
1	\\x0000000002f5050498d33da1c1e331b6	62
1	\\x0000000002f5050498d33da1c1e331b6	63
1	\\x0000000002f5050498d33da1c1e331b6	64
1	\\x0000000002f5050498d33da1c1e331b6	65
1	\\x0000000002f5050498d33da1c1e331b6	66
1	\\x0000000002f5050498d33da1c1e331b6	67
1	\\x0000000002f5050498d33da1c1e331b6	68
1	\\x00000000037faf4ea94f06c5e6fd8a14	7
1	\\x0000000004e462f0c5802cdf26ad509b	9
1	\\x0000000004e462f0c5802cdf26ad509b	40
1	\\x0000000004e462f0c5802cdf26ad509b	100
1	\\x0000000006f5b4fa51c5c731d28d4f4f	10
1	\\x0000000006f5b4fa51c5c731d28d4f4f	11
1	\\x0000000006f5b4fa51c5c731d28d4f4f	12
1	\\x0000000006f5b4fa51c5c731d28d4f4f	13
1	\\x0000000006f5b4fa51c5c731d28d4f4f	14
1	\\x00000000075799c2e7b53a105e2898f7	15
1	\\x00000000075799c2e7b53a105e2898f7	16
1	\\x00000000075799c2e7b53a105e2898f7	17
1	\\x00000000075799c2e7b53a105e2898f7	18
1	\\x000000000999eb9cd276e7fd3d98d7ba	19
1	\\x000000000999eb9cd276e7fd3d98d7ba	20
1	\\x000000000999eb9cd276e7fd3d98d7ba	21
1	\\x000000000b0590790e97bd3cdada1411	11
1	\\x000000000b0590790e97bd3cdada1411	12
1	\\x000000000be6439160a4c4286346aeb7	22
1	\\x000000000be6439160a4c4286346aeb7	23
1	\\x000000000be6439160a4c4286346aeb7	24
1	\\x000000000be6439160a4c4286346aeb7	25
1	\\x000000000be6439160a4c4286346aeb7	26
1	\\x000000000be6439160a4c4286346aeb7	27
1	\\x000000000be6439160a4c4286346aeb7	28
1	\\x000000000be6439160a4c4286346aeb7	29
1	\\x000000000be6439160a4c4286346aeb7	30
1	\\x000000000be6439160a4c4286346aeb7	31
1	\\x000000000be6439160a4c4286346aeb7	32
1	\\x000000000be6439160a4c4286346aeb7	33
1	\\x000000000be6439160a4c4286346aeb7	34
1	\\x000000000be6439160a4c4286346aeb7	35
1	\\x000000000be6439160a4c4286346aeb7	36
1	\\x000000000be6439160a4c4286346aeb7	37
1	\\x000000000be6439160a4c4286346aeb7	38
1	\\x000000000be6439160a4c4286346aeb7	39
1	\\x000000000e1618c596f94eb554c8fc29	41
1	\\x000000000e1618c596f94eb554c8fc29	42
1	\\x000000000e1618c596f94eb554c8fc29	43
1	\\x000000000f8ba962a3470330a38c3d7b	41
1	\\x000000000f8ba962a3470330a38c3d7b	42
1	\\x000000000f8ba962a3470330a38c3d7b	43
1	\\x000000000f8ba962a3470330a38c3d7b	60
1	\\x000000000f8ba962a3470330a38c3d7b	61
1	\\x000000000f8ba962a3470330a38c3d7b	62
1	\\x00000000109869059d96a84065297213	44
1	\\x00000000116db954055b89cde3292570	48
1	\\x00000000116db954055b89cde3292570	49
1	\\x00000000116db954055b89cde3292570	50
1	\\x00000000116db954055b89cde3292570	51
1	\\x00000000116db954055b89cde3292570	55
1	\\x000000001361876ea14709ed17206357	65
1	\\x000000001361876ea14709ed17206357	66
1	\\x000000001361876ea14709ed17206357	68
1	\\x000000001361876ea14709ed17206357	125
1	\\x000000001361876ea14709ed17206357	126
1	\\x000000001361876ea14709ed17206357	128
1	\\x000000001361876ea14709ed17206357	180
1	\\x000000001361876ea14709ed17206357	181
1	\\x000000001361876ea14709ed17206357	191
1	\\x000000001361876ea14709ed17206357	192
1	\\x000000001361876ea14709ed17206357	195
1	\\x000000001361876ea14709ed17206357	196
1	\\x000000001361876ea14709ed17206357	200
1	\\x000000001361876ea14709ed17206357	201
1	\\x000000001361876ea14709ed17206357	204
1	\\x000000001361876ea14709ed17206357	205
1	\\x000000001361876ea14709ed17206357	208
1	\\x000000001361876ea14709ed17206357	209
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	69
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	70
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	71
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	72
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	73
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	74
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	75
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	76
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	77
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	78
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	79
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	80
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	81
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	82
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	83
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	84
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	85
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	86
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	87
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	88
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	89
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	90
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	91
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	92
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	93
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	94
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	95
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	96
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	97
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	98
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	99
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	101
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	102
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	103
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	104
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	106
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	107
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	108
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	109
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	110
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	111
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	112
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	113
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	114
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	115
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	116
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	117
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	118
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	119
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	120
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	121
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	122
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	123
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	124
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	125
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	126
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	127
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	128
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	144
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	145
1	\\x00000000150fd995ea3c2436355d97e3	70
1	\\x00000000150fd995ea3c2436355d97e3	71
1	\\x00000000150fd995ea3c2436355d97e3	72
1	\\x00000000150fd995ea3c2436355d97e3	73
1	\\x00000000150fd995ea3c2436355d97e3	74
1	\\x00000000169dceb5badf3c22ba18f4b5	75
1	\\x00000000169dceb5badf3c22ba18f4b5	76
1	\\x00000000169dceb5badf3c22ba18f4b5	77
1	\\x00000000169dceb5badf3c22ba18f4b5	78
1	\\x00000000170d99006ccf50ae2d636db7	79
1	\\x00000000170d99006ccf50ae2d636db7	80
1	\\x00000000170d99006ccf50ae2d636db7	81
1	\\x000000001846af72320ea1d0d80bac24	82
1	\\x000000001846af72320ea1d0d80bac24	83
1	\\x000000001846af72320ea1d0d80bac24	84
1	\\x000000001846af72320ea1d0d80bac24	85
1	\\x000000001846af72320ea1d0d80bac24	86
1	\\x000000001846af72320ea1d0d80bac24	87
1	\\x000000001846af72320ea1d0d80bac24	88
1	\\x000000001846af72320ea1d0d80bac24	89
1	\\x000000001846af72320ea1d0d80bac24	90
1	\\x000000001846af72320ea1d0d80bac24	91
1	\\x000000001846af72320ea1d0d80bac24	92
1	\\x000000001846af72320ea1d0d80bac24	93
1	\\x000000001846af72320ea1d0d80bac24	94
1	\\x000000001846af72320ea1d0d80bac24	95
1	\\x000000001846af72320ea1d0d80bac24	96
1	\\x000000001846af72320ea1d0d80bac24	97
1	\\x000000001846af72320ea1d0d80bac24	98
1	\\x000000001846af72320ea1d0d80bac24	99
1	\\x00000000187769104c3df5c225623cf0	24
1	\\x0000000019f435050fcdc02e3eabbb4c	25
1	\\x000000001af07253e057da159dbe8dcc	26
1	\\x000000001b1a480d2a3f87589e60ed7d	101
1	\\x000000001b1a480d2a3f87589e60ed7d	102
1	\\x000000001b1a480d2a3f87589e60ed7d	103
1	\\x000000001b5fb3d25ab11ce7549bb395	27
1	\\x000000001c54f68d42f807cec56af2e9	101
1	\\x000000001c54f68d42f807cec56af2e9	102
1	\\x000000001c54f68d42f807cec56af2e9	103
1	\\x000000001c54f68d42f807cec56af2e9	120
1	\\x000000001c54f68d42f807cec56af2e9	121
1	\\x000000001c54f68d42f807cec56af2e9	122
1	\\x000000001c76b8c3489dfc59dae0f2c2	28
1	\\x000000001d47fd9900f80cdc491e29c6	104
1	\\x000000001d6cc11406e8ea4197f43510	29
1	\\x000000001ece16809318d82070057497	108
1	\\x000000001ece16809318d82070057497	109
1	\\x000000001ece16809318d82070057497	110
1	\\x000000001ece16809318d82070057497	111
1	\\x000000001ece16809318d82070057497	115
1	\\x000000001eeb60c28fcd4dcf58e38d5e	30
1	\\x000000001fba266a541f00b09bce4598	31
1	\\x000000002008834e639eed18e330f5fb	129
1	\\x000000002008834e639eed18e330f5fb	130
1	\\x000000002008834e639eed18e330f5fb	131
1	\\x00000000205d4e300e9fa274f7935a3a	32
1	\\x0000000021b4c3d101a2fdb96f4c1b66	33
1	\\x000000002266e96ca39cbf96bd1a70bb	132
1	\\x000000002266e96ca39cbf96bd1a70bb	133
1	\\x000000002266e96ca39cbf96bd1a70bb	134
1	\\x0000000022ec192e5d9b810337987924	34
1	\\x00000000233160e80ee83f47c61a4b0f	35
1	\\x00000000245bf625d1f4bf9400a7917d	36
1	\\x00000000245bf625d1f4bf9400a7917d	38
1	\\x0000000024f5f1e0ac13167cda6d18ff	135
1	\\x0000000024f5f1e0ac13167cda6d18ff	136
1	\\x0000000024f5f1e0ac13167cda6d18ff	137
1	\\x00000000253ef3e9ff6963de4ff299fd	135
1	\\x00000000253ef3e9ff6963de4ff299fd	136
1	\\x00000000253ef3e9ff6963de4ff299fd	137
1	\\x00000000253ef3e9ff6963de4ff299fd	186
1	\\x00000000253ef3e9ff6963de4ff299fd	187
1	\\x000000002627c064706ebe76ba43f5ed	138
1	\\x000000002627c064706ebe76ba43f5ed	139
1	\\x000000002627c064706ebe76ba43f5ed	140
1	\\x000000002782524940e33d8789b2cca6	138
1	\\x000000002782524940e33d8789b2cca6	139
1	\\x000000002782524940e33d8789b2cca6	140
1	\\x000000002782524940e33d8789b2cca6	188
1	\\x000000002782524940e33d8789b2cca6	189
1	\\x000000002782524940e33d8789b2cca6	190
1	\\x000000002782524940e33d8789b2cca6	191
1	\\x000000002782524940e33d8789b2cca6	192
1	\\x0000000028a57cc02deb30a00d752489	141
1	\\x0000000028a57cc02deb30a00d752489	142
1	\\x0000000028a57cc02deb30a00d752489	143
1	\\x00000000296b573515754a4e93098cff	141
1	\\x00000000296b573515754a4e93098cff	142
1	\\x00000000296b573515754a4e93098cff	143
1	\\x00000000296b573515754a4e93098cff	198
1	\\x00000000296b573515754a4e93098cff	199
1	\\x00000000296b573515754a4e93098cff	200
1	\\x00000000296b573515754a4e93098cff	201
1	\\x00000000296b573515754a4e93098cff	202
1	\\x000000002a076d7892e67649babc5a93	144
1	\\x000000002a076d7892e67649babc5a93	145
1	\\x000000002a928db88ca055dc9709c6fd	42
1	\\x000000002b761ac1df6246484c07708e	146
1	\\x000000002b761ac1df6246484c07708e	147
1	\\x000000002c0445cfdc54b662217b04a4	44
1	\\x000000002cb9ed8af3408262a2e489d3	148
1	\\x000000002cb9ed8af3408262a2e489d3	164
1	\\x000000002cb9ed8af3408262a2e489d3	165
1	\\x000000002cb9ed8af3408262a2e489d3	166
1	\\x000000002cb9ed8af3408262a2e489d3	168
1	\\x000000002cb9ed8af3408262a2e489d3	184
1	\\x000000002d40ead6320529a55578d31b	148
1	\\x000000002d40ead6320529a55578d31b	167
1	\\x000000002d40ead6320529a55578d31b	168
1	\\x000000002d40ead6320529a55578d31b	169
1	\\x000000002d40ead6320529a55578d31b	184
1	\\x000000002d40ead6320529a55578d31b	185
1	\\x000000002e739e30fde32916fc30a92b	149
1	\\x000000002e739e30fde32916fc30a92b	150
1	\\x000000002e739e30fde32916fc30a92b	151
1	\\x000000002f7128fcf2ab9e6bbb4450f2	149
1	\\x000000002f7128fcf2ab9e6bbb4450f2	150
1	\\x000000002f7128fcf2ab9e6bbb4450f2	151
1	\\x000000002f7128fcf2ab9e6bbb4450f2	171
1	\\x000000002f7128fcf2ab9e6bbb4450f2	172
1	\\x0000000030ffc36c437a80043c6e28bc	152
1	\\x0000000030ffc36c437a80043c6e28bc	153
1	\\x0000000030ffc36c437a80043c6e28bc	154
1	\\x000000003131d7f21789a3c7df4d3409	152
1	\\x000000003131d7f21789a3c7df4d3409	153
1	\\x000000003131d7f21789a3c7df4d3409	154
1	\\x000000003131d7f21789a3c7df4d3409	173
1	\\x000000003131d7f21789a3c7df4d3409	174
1	\\x0000000032f0860eec589d18917eb2a9	155
1	\\x0000000032f0860eec589d18917eb2a9	156
1	\\x0000000032f0860eec589d18917eb2a9	157
1	\\x000000003304d84144592970d9e49dbe	51
1	\\x0000000033796de21382c0ce8b2f35f1	175
1	\\x0000000033796de21382c0ce8b2f35f1	176
1	\\x0000000033796de21382c0ce8b2f35f1	177
1	\\x00000000348beab663f8347d50d57874	52
1	\\x0000000034a4c0582246589228a4e57d	158
1	\\x0000000034a4c0582246589228a4e57d	159
1	\\x0000000034a4c0582246589228a4e57d	160
1	\\x0000000035a40cbf828e92438a8ea682	179
1	\\x0000000035a40cbf828e92438a8ea682	180
1	\\x0000000035a40cbf828e92438a8ea682	181
1	\\x000000003664d0a77912af08e6b8ed97	161
1	\\x000000003664d0a77912af08e6b8ed97	162
1	\\x000000003664d0a77912af08e6b8ed97	163
1	\\x0000000037be44e12c641c71ce57d571	161
1	\\x0000000037be44e12c641c71ce57d571	162
1	\\x0000000037be44e12c641c71ce57d571	163
1	\\x000000003824ad1ff5f877e7be6e0cf8	164
1	\\x000000003824ad1ff5f877e7be6e0cf8	165
1	\\x000000003824ad1ff5f877e7be6e0cf8	166
1	\\x00000000390cdcd735ed5e05bc63528c	167
1	\\x00000000390cdcd735ed5e05bc63528c	168
1	\\x00000000390cdcd735ed5e05bc63528c	169
1	\\x000000003ad62d4f2ae208267055a76d	183
1	\\x000000004775631156a1bf834eec6c85	71
1	\\x000000004775631156a1bf834eec6c85	72
1	\\x000000005461e5d509ecd1856641dd96	84
1	\\x0000000055401054f0531df3d473e3a3	85
1	\\x00000000565b06251791118057a99624	86
1	\\x0000000057fb5b693f56a9089ef2c5bf	87
1	\\x00000000584d5ea02a12c92a51a459c0	88
1	\\x0000000059d44811c4351b3c98263cd2	89
1	\\x000000005ac1853d11b073e32ddb3e12	90
1	\\x000000005b78331a543e60d515b016d0	91
1	\\x000000005c59f6d9fb582bd2348d14a5	92
1	\\x000000005d3369c88e5b1a82619cec44	93
1	\\x000000005e2df7cae619577aee9586f2	94
1	\\x000000005f1c2143aabf6fb72d8bc7f1	95
1	\\x000000006013c16c5ed71e65418b5248	96
1	\\x000000006013c16c5ed71e65418b5248	98
1	\\x00000000663a5f8182d6549f93bb4b40	102
1	\\x0000000068ec42ab34315e0ac4892b08	104
1	\\x000000006f907b462ef9f96cc768a217	111
1	\\x000000007082114db8e8f98d04fc7898	112
1	\\x0000000082b8c0d412c5f53da0d2f704	130
1	\\x000000008501df304703de43940bebac	133
1	\\x0000000088e83002423346423ff38188	136
1	\\x000000008b3d5b216d8c974a13c309a7	139
1	\\x000000008ec51071eb38e26101b17ad0	142
1	\\x0000000096359c335d61799691bbbc11	150
1	\\x0000000096359c335d61799691bbbc11	171
1	\\x0000000096359c335d61799691bbbc11	172
1	\\x00000000998371465354d1371011b7e4	153
1	\\x00000000998371465354d1371011b7e4	173
1	\\x00000000998371465354d1371011b7e4	174
1	\\x000000009c3d7b97921542acaeabbab8	156
1	\\x000000009fbab6c6bd191fb9d6dc1f8a	159
1	\\x00000000a2d7b1131c4449752fd06d79	162
1	\\x00000000a583fea1e01b3fc6bc9c450f	165
1	\\x00000000a583fea1e01b3fc6bc9c450f	168
1	\\x0537d954ef0ef411b936d332a876fee0	50
1	\\x0537d954ef0ef411b936d332a876fee0	110
1	\\x0bc5b94e051ade8353bdda378a5462bd	18
1	\\x0bc5b94e051ade8353bdda378a5462bd	78
1	\\x14f6ecab830eabc26b3fc270e74389af	53
1	\\x14f6ecab830eabc26b3fc270e74389af	113
1	\\x2045699ab0d9c1c1ada4b45c9da6b1cb	186
1	\\x2045699ab0d9c1c1ada4b45c9da6b1cb	188
1	\\x290e4eea16ad26ba949748bed5698609	66
1	\\x290e4eea16ad26ba949748bed5698609	126
1	\\x290e4eea16ad26ba949748bed5698609	205
1	\\x2ae05d9eccd8081c492e86a1ad83d7ea	184
1	\\x2c6a60b40609cd2676df3322a9bc72c6	57
1	\\x2c6a60b40609cd2676df3322a9bc72c6	117
1	\\x31e7fc87246312101eb1b5e79e6a4ea4	60
1	\\x31e7fc87246312101eb1b5e79e6a4ea4	120
1	\\x31e7fc87246312101eb1b5e79e6a4ea4	148
1	\\x370bbe399018946c0cbcbe6ef4c0c79a	46
1	\\x370bbe399018946c0cbcbe6ef4c0c79a	106
1	\\x38e0462082bbf217e607c75509b39f54	172
1	\\x3fa8d612d19c4a961ec4477c7c507223	65
1	\\x3fa8d612d19c4a961ec4477c7c507223	125
1	\\x3fa8d612d19c4a961ec4477c7c507223	180
1	\\x3fa8d612d19c4a961ec4477c7c507223	191
1	\\x3fa8d612d19c4a961ec4477c7c507223	195
1	\\x3fa8d612d19c4a961ec4477c7c507223	200
1	\\x3fa8d612d19c4a961ec4477c7c507223	204
1	\\x4590a730804bd8b8ae2c1f0d0475ab80	23
1	\\x4590a730804bd8b8ae2c1f0d0475ab80	83
1	\\x473559c495dd240d53eb99b5c486b7e0	178
1	\\x473559c495dd240d53eb99b5c486b7e0	182
1	\\x4bba35f727a9302da245e441f7938fc8	47
1	\\x4bba35f727a9302da245e441f7938fc8	107
1	\\x4f8a75d2f7681bd3d8832a457b4d7993	197
1	\\x4f8a75d2f7681bd3d8832a457b4d7993	202
1	\\x589d54ad0eca3fdcbe85391829b473e8	183
1	\\x692ab1dbe2f406f2f54aa93e420a068c	185
1	\\x6f22bce9c44e8d394b17eb08efcef6c5	59
1	\\x6f22bce9c44e8d394b17eb08efcef6c5	119
1	\\x7058511971fa9a0feb1d5686a6d87234	192
1	\\x7187efc212c61d18af25d6a758c1184e	56
1	\\x7187efc212c61d18af25d6a758c1184e	116
1	\\x7187efc212c61d18af25d6a758c1184e	175
1	\\x7187efc212c61d18af25d6a758c1184e	176
1	\\x74fc58cde7190f11aee3cacefe063e50	64
1	\\x74fc58cde7190f11aee3cacefe063e50	67
1	\\x74fc58cde7190f11aee3cacefe063e50	124
1	\\x74fc58cde7190f11aee3cacefe063e50	127
1	\\x74fc58cde7190f11aee3cacefe063e50	179
1	\\x74fc58cde7190f11aee3cacefe063e50	190
1	\\x74fc58cde7190f11aee3cacefe063e50	194
1	\\x74fc58cde7190f11aee3cacefe063e50	199
1	\\x74fc58cde7190f11aee3cacefe063e50	203
1	\\x81c0de2e7dd22662a37328e199024bf2	6
1	\\x81c0de2e7dd22662a37328e199024bf2	7
1	\\x81c0de2e7dd22662a37328e199024bf2	69
1	\\x85ca4eb8c6b9f5862b99303b8802e941	68
1	\\x85ca4eb8c6b9f5862b99303b8802e941	128
1	\\x951aa069f8bc5cb139d7d9894746fe96	40
1	\\x9549e4886822e9d0ea14b5dd2c7c90d3	170
1	\\xa5dda89a30bb2ed39031dfcd4ae8f19f	61
1	\\xa5dda89a30bb2ed39031dfcd4ae8f19f	121
1	\\xa6858d9b4ef114b189aa2305cf28c918	54
1	\\xa6858d9b4ef114b189aa2305cf28c918	114
1	\\xa8e5fd1f3d43900044ed98d33e72c834	13
1	\\xa8e5fd1f3d43900044ed98d33e72c834	37
1	\\xa8e5fd1f3d43900044ed98d33e72c834	73
1	\\xa8e5fd1f3d43900044ed98d33e72c834	97
1	\\xb7273076e4f58e39ea2e699e46c8c458	185
1	\\xb9268b93e5c86157e2c05547f0118200	63
1	\\xb9268b93e5c86157e2c05547f0118200	123
1	\\xb9268b93e5c86157e2c05547f0118200	193
1	\\xb9268b93e5c86157e2c05547f0118200	198
1	\\xbdb9eb8941281a8f9deec44124971a73	45
1	\\xbdb9eb8941281a8f9deec44124971a73	105
1	\\xbf3f56d7a595737e438e3b1d1d2c84b9	21
1	\\xbf3f56d7a595737e438e3b1d1d2c84b9	81
1	\\xcf8e77419e9b8046491d72c1538357fe	49
1	\\xcf8e77419e9b8046491d72c1538357fe	109
1	\\xdcb305aad2ad6353b75d857880fcc4a2	4
1	\\xdcb305aad2ad6353b75d857880fcc4a2	5
1	\\xe0b3f1bc8aafd2bbea3362dd3d92e4f7	100
1	\\xe34e2347690f376f62e99bf81e110b68	174
1	\\xe4e4ca3858b72668afb7bbf362755580	58
1	\\xe4e4ca3858b72668afb7bbf362755580	118
1	\\xeb83e70b52f9444100fd594dfb44c07c	8
1	\\xf2c80bb915e61df5f07f38315ca11326	62
1	\\xf2c80bb915e61df5f07f38315ca11326	122
1	\\xf2c80bb915e61df5f07f38315ca11326	187
1	\\xf2c80bb915e61df5f07f38315ca11326	189
1	\\xf54d820a75947c931f3b69afd9a7e6cf	171
1	\\xf54d820a75947c931f3b69afd9a7e6cf	173
1	\\xfc5ac543bf83bff73bc94cf6aee15719	177
1	\\xfc5ac543bf83bff73bc94cf6aee15719	181
1	\\xfc5ac543bf83bff73bc94cf6aee15719	196
1	\\xfc5ac543bf83bff73bc94cf6aee15719	201
\.
COPY keepfor.audit_logs (tenant, number, id, after, hash, began_at, mac) FROM stdin;
1	1	\\xed66813549108f0a5b3d1ad3ce8ab025	1	\\x4b70034bda9770df13b1ee247fa8fa0d0482f8b4ec983ddf9775cc51d7520d82	1893499200000000	\\x978aaeb29bda4c6ba9a49d91e4c529e9
1	2	\\xd9f3c68c5162ca1f199f0c6d33e98bd5	210	\\x5a1f73cca968d6a5d1aa4a86e4836f1180ea918c2a1e5ad00332b576e94337a3	1893499200000000	\\x6816694e891150f0dc81c9eb5efcfe14
\.
COPY keepfor.audit_set_index (tenant, target, set) FROM stdin;
1	\\x0000000002f5050498d33da1c1e331b6	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x0000000002f5050498d33da1c1e331b6	\\x88053bf145e9dc9393339c8eae7329ad
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x063c46b2f8e42c972bf114e818238f51
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\xe89082b5e210d7391cd2d6266251a789
1	\\x00000000187769104c3df5c225623cf0	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x0000000019f435050fcdc02e3eabbb4c	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001af07253e057da159dbe8dcc	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001b5fb3d25ab11ce7549bb395	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001c76b8c3489dfc59dae0f2c2	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001d6cc11406e8ea4197f43510	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001eeb60c28fcd4dcf58e38d5e	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x000000001fba266a541f00b09bce4598	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x00000000205d4e300e9fa274f7935a3a	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x0000000021b4c3d101a2fdb96f4c1b66	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x0000000022ec192e5d9b810337987924	\\x0a90b29da7e028d4ca7ededcadc13558
1	\\x00000000233160e80ee83f47c61a4b0f	\\x88053bf145e9dc9393339c8eae7329ad
1	\\x00000000245bf625d1f4bf9400a7917d	\\x88053bf145e9dc9393339c8eae7329ad
1	\\x000000005461e5d509ecd1856641dd96	\\xe89082b5e210d7391cd2d6266251a789
1	\\x0000000055401054f0531df3d473e3a3	\\xe89082b5e210d7391cd2d6266251a789
1	\\x00000000565b06251791118057a99624	\\xe89082b5e210d7391cd2d6266251a789
1	\\x0000000057fb5b693f56a9089ef2c5bf	\\x063c46b2f8e42c972bf114e818238f51
1	\\x00000000584d5ea02a12c92a51a459c0	\\x063c46b2f8e42c972bf114e818238f51
1	\\x0000000059d44811c4351b3c98263cd2	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005ac1853d11b073e32ddb3e12	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005b78331a543e60d515b016d0	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005c59f6d9fb582bd2348d14a5	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005d3369c88e5b1a82619cec44	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005e2df7cae619577aee9586f2	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000005f1c2143aabf6fb72d8bc7f1	\\x063c46b2f8e42c972bf114e818238f51
1	\\x000000006013c16c5ed71e65418b5248	\\x063c46b2f8e42c972bf114e818238f51
1	\\x063c46b2f8e42c972bf114e818238f51	\\xe0b3f1bc8aafd2bbea3362dd3d92e4f7
1	\\x0a90b29da7e028d4ca7ededcadc13558	\\x951aa069f8bc5cb139d7d9894746fe96
1	\\x88053bf145e9dc9393339c8eae7329ad	\\x951aa069f8bc5cb139d7d9894746fe96
1	\\xe89082b5e210d7391cd2d6266251a789	\\xe0b3f1bc8aafd2bbea3362dd3d92e4f7
\.
COPY keepfor.audit_sets (tenant, id, salt, members) FROM stdin;
1	\\x063c46b2f8e42c972bf114e818238f51	\\xed2841cd2682fd6cec66801048b0b788	\\x000000006013c16c5ed71e65418b524800000002000000005f1c2143aabf6fb72d8bc7f100000001000000005e2df7cae619577aee9586f200000001000000005d3369c88e5b1a82619cec4400000001000000005c59f6d9fb582bd2348d14a500000001000000005b78331a543e60d515b016d000000001000000005ac1853d11b073e32ddb3e12000000010000000059d44811c4351b3c98263cd20000000100000000584d5ea02a12c92a51a459c0000000010000000057fb5b693f56a9089ef2c5bf00000001
1	\\x0a90b29da7e028d4ca7ededcadc13558	\\x9a032495b7256efff02885ae75522800	\\x0000000022ec192e5d9b810337987924000000010000000021b4c3d101a2fdb96f4c1b660000000100000000205d4e300e9fa274f7935a3a00000001000000001fba266a541f00b09bce459800000001000000001eeb60c28fcd4dcf58e38d5e00000001000000001d6cc11406e8ea4197f4351000000001000000001c76b8c3489dfc59dae0f2c200000001000000001b5fb3d25ab11ce7549bb39500000001000000001af07253e057da159dbe8dcc000000010000000019f435050fcdc02e3eabbb4c0000000100000000187769104c3df5c225623cf000000001
1	\\x88053bf145e9dc9393339c8eae7329ad	\\x9a032495b7256efff02885ae75522800	\\x00000000245bf625d1f4bf9400a7917d0000000200000000233160e80ee83f47c61a4b0f00000001
1	\\x951aa069f8bc5cb139d7d9894746fe96	\\x5913de5227d7d7d65f735f68eacb114e	\\x88053bf145e9dc9393339c8eae7329ad000000000a90b29da7e028d4ca7ededcadc1355800000000
1	\\xe0b3f1bc8aafd2bbea3362dd3d92e4f7	\\x5913de5227d7d7d65f735f68eacb114e	\\x063c46b2f8e42c972bf114e818238f5100000000e89082b5e210d7391cd2d6266251a78900000000
1	\\xe89082b5e210d7391cd2d6266251a789	\\xed2841cd2682fd6cec66801048b0b788	\\x00000000565b06251791118057a99624000000010000000055401054f0531df3d473e3a300000001000000005461e5d509ecd1856641dd9600000001
\.
COPY keepfor.audit_tiles (tenant, level, number, hashes, seqs, mac) FROM stdin;
1	0	0	\\x5416211068e8390cb816c6a33586174df156031e0bd065a22a71108d41b41dd8d4392967eee0c39908b22562cd4a490d27478577d36781d0f1f903e2005277a4c5676c3b95ee656b941e9c9f2c813852be9c1a8c9c655cfcc40b780b6fc70c0e20dda913b4c91eb28f3ccaf9767f870834fc5908b50075cab279b12f16303e8bd238c0a09ccc765a3c5fad97b6278c6630d9f0795a24783f301a96dfcaa20d934b8a9bbb80f250c9206d7404ee3821f568c19625eb68009a29f0b6d5d380ce494202caac35210b9761d566073a1eebf458ca2deeaa67a81a1eec63d4c582a0e937b17ba621ee0b1a2e5b817e957dd1b68747f4a342835a282f95cb79045ed4e54fb5504796f387d720108288d0401b09aecce5f46d5bc8a7ebe3a69a73ef016ac3f2691add496d524b38a2cbf3b01687eac305f749eae88e79f1918070166ded9b1299141051b57be285a72006cacee73e98beb55891a48b438fa0d6eeb27ff26e166b6073bda5b77cd8962fadf06d521857857f84f42266da3820a9df93d9d693a39c5cf872b6e6a13a571385e3bbb538ee0ee43019743d829e13ef2e77bdc11d12b7e4af057da3f47aae58ab390a9d22b7112ea066253a7723fa1f07f5e3f5b9612519b2da4f9950e150c1bc35c4eb3c75b4b781d668cdf1ebc8e7cba707dba717ede57941a5c76c750c9d5d29d5c93bdc527f58cb73f3b2efbc1f75fcd8797da98f3eae76ced3386c58d3c1641e43e0f0db21cf60c874a366a46f1523c970039b8b23c800f8b5150821bf2519611a563000b92cedb6abb9689008e4f38bb8c34973b0560b764284b66efef7e0770f9d6e064dffe129e613536e16007de091910900b66341cf5eebfacb74b060bd5db6e8fba3250e62a561692b53382bfe0bd1886d5e48bc12bf12adac9878398958eb1789780ba376cbe6201e88365b8de9bb7d15294d9c0b9de9fb5eba7b4ad16d91e60bd1bd48d6e4f21fec535b09908ed672626ae21ccdaa6b8197813411bee9f2f776118f65eaa7c2fa8e2f22d4b847268075de95fc4a3a8dc5ac257f0acb309530f58a86e38abc53faba5ba481dc52af1f76b0b169eb8f6bf49b070ed9a68fa7fcea9eba1e82f53585f7363d3bb3af65ee9f10bcf2043254e9e3e67d4ac41fbc20836e04cd63998d5d9307bc6cb7b3eaad93ac287da74eacae94c97b452069fe920d6abaddc70eb9461642a988e3b134be95edb97860619e240b678506a19adcf05ea4745c12baf499972ff8595495d85e27734bd6455ec201fc7909e39addfec111ef1c47ddbc6f875912e892e7b155416d49970db982160b6a98626f505429a5102b399c50077cd0e16f1547ee698116ce58b1dcd27bfd97fa8f38518a9362de6e518ad08ab325e5b288d95076572cd7c568c61c9154635289b74c32a49842cb314a381e06b4c3c6d38dff252142e0714940d179c59c815015ddec39afe003a78315e186db6c1a2aa4ae037e430639c6e98bbdafd4a2361e861d3f5f242de558158dd9f2414091ffbbfa179f3500da9f0dd2630b05b8502d642a79a8b9647e98dd639ee04112a5c13d4cc456ff4a536f9dd6181193f6e8394b85c926ec5d85748d66b9fea6eb553ab3142c1052dc45535e35ada09cc7e5498f01a764a56442d9fe2d451626682435c6dfd36ce0c7ee8ce5c410747f834614f707c32145c27456b341842cd75ad2f9619b58a5a155e9421aa91c0043e4dd1e92378d00e97afa1720e10baad3a4d59608f9ba293aa1ada655dce75b25484abd241e020749a8740c26080ba138e6324bb544568052f7d71c2ab7e61328891261c487d2662c1740d129ea3f4651912748c17b5101b687d9954ba3206247d6c4bf28103a027a40b66099755bddbb694d0014dcbc4d84eb9699c46b9d6afebace9e9e7906704166474de78fc711b25e947f7d8e66f1fa8a7b40dd7c76601e8cf186941ad068f1d903cab62e23b0c2dac5b7cd8e2e2dc545dad23ff2fce2fc7829e808402c1dddce8cfcf6b1befa12753a346a2d1de90a22f0b83236fcdf18daae9979c9296517d0da8a79e4cf2ebf2f0859ad6d798c754dbff17a0b3b5a11dec015835a7575d1755a7c97edab188b1958eda09e5884d6a8fe5a445b0331d8f44cae08a3368f0cebfb812d84589d132a1b8609f23a1096ca7271af79ee46a43577f2d529509f7adc5c83954646a88571697660c100b9044cc1f317f5a409f86caa104262994b4b06fedb61dc76fb7a853482e3db0267eb1896c02b7164e6235b1b051c48102d3d65b49bde1af9d025965a0297cbc52f7827d5dffea44686eed3e114c702d0d4b0247444a6b47bd8643e548b87f9a709836959ca6c2c388b416b3cb67433999177fc7862b66a1208199238871365ba46c2a209d25e42b23a02f615ee1f1afae266ae8b746d91ea1beb1dced9269f8d9c0ebaefbca0095a10cc5f40a3d735f640d6f6539d3b16cd728693c268798efc6cf4dec814e87e4e6a043f2f5fc6c0f079bd548e136006d690ea11047e1db49ab617eaf0f19f001cc88ee36c0c2e3b9e8240e9aaa41928d1624a6dcfa31ea2c2f74314d17b17fb8410d1dd90e3382f4d70be5b1d5741edef426023c7179342f5c4430795e804838e42cad5a51a90378cba077347818ec81e6cff978073ae78f869a7d11fd65f0b38f8f26883393e5c7fab857275860bc48f40ec5d0f6844920dde5f8d4cf99bd10b154aa5a4006fb1eb5bbe7acd631ca4e5a8210ddfe4c848223662bfc1e3b0194c18ed336a51362298457ad9146f34405d36ff75ee77c630f35269e4eef0cd606886a3c36a91fb827fa7d4debefbdae14beabd61f5b46445ce56aa2ca37ce6ebfaa40d743dcb51b73c7de56c399186e61adb3ddaf7fe11658f76dfbff42607beb20228d5390791aaaa48f4bcd1c9abdc8189d86bba440262b535273e3bbf4472a03a18311b22c961e6fbbd4ba69d5610fc2c9e3ece3f16dd688317b792f5beb5a696901d7d0165c6b8fdc541accd59610f0cbb664014b1cbf116297641192e2c683b5e985c88c15007c90c79d0083174f6d010a7e36ee33fa6d36acb8ee3385cd5064bab642fd7caac6c548a4e4aff16df40f49b47dc92ac19a3c18790605535e6c7f029afdb8898c4edabd6fe710281db39451982ae157f28dd355ffe12c12e72f06c7092a646a9e92136e2aa87aadf8c2fa2de2e1c1752ea6bbb724b77983f11bb10b9eb9e01ea6340e0c86b57ed473a586e1588b91e8b6b5ee290957ccb0b1814f5b787b493f50454d95d510023bada3f5055eae1cb8365ec182d27876531246d3d3839170a80152f96fe07aab9d48b097adcb9a392c22f2495b88234621048638bad83e2f9f945c8508f3f5e2a4acb302616977f40cdce56c6151c91c317e96b4dbcf263a212cd8bce6c3d07b7f7693de4fbe69762b708aee84d2d04b3a9f12a45447b26cfc5fae5b0b4a046da2aa40492ecb4add9870675b3bde97ce11c15b66fde91fb342fd03aed1428bdecc760232eefdd9635031964ce9c7c7634221e401e1f31eed632818ca178c1834054d38766e3dccbcd8dd4c29abd0f16996dc4a4653b55f78a6baf4c64563b100c84432fd0a409fcf54a800cf5217de61cf2250262f8cf9645c6d9ef2fb243937f00a2d0567dbc76df82b06c98045c599de242e38cc7f63410c7743539420e41d0b8250f742acdca9ad57b7ab18c09cbacddcc50a3604cb68bb387b80dafbeb51cb21cace169fe4b214655e6edae64db89bf79e634838493cdcad8031be33447f03d6d03a343c0b6f521cf4639fd5a2ac26e3760df3c8bc920f6ce821927c542d3b642d098cba756640fb5f0afbdbcce28d2ab0d895527aca0dff988534282f43820d3ecdb1de1c1fef8ff7e7660a4eebacb7ba9cad738aa7c0b6f6f79563ec9a8cc566aecc6bf68416549d33dc0381efebe06a0bf1ccad7cae571a026eee9dda4780853bce2090f5337f09b490ae460b48200fe1e1164e77ca93313d7c35a441395402ba4489fffdf37ce934404e59c58c51ff96509ccf7c6b2bb38135be8c21452513ddaa2af8b5df169afb686a324fb5b83489437ed45dcade86e2ac0f53b445665ed5f2f8ecae68960bd1ece835bcb2acaf8fcd6d3a85355575fb135938afb1564330ee963c16849dcc5c821c837f0720eb97ff246a6856277de5d9112917d35578a9127b55c123ef365a4c8d522ca8db5ee99b74b370d6f5419801b8491581faa7cf221c98d4bf1374b7e60699b1f7ec67ba2683c1fc3effd48c03fc6636d7e5d55fc3b25c2622dea10ee71cd088602adab6c0640e8d9c56e6ca7a38d494f22a97d1c036e4af3668949843562ec68363e6cef05b9f70cd2c0fed1b1808e1e38b2a8da89be7b016c4ceb58986b81f52396d13bb505cb32dcd07e604c574c61afaac159b43e4a87241e507dc1c63eee457ae22f382378b718eb99ce75f61f8bfd49f3cab8a8ffbba01ec49e02156fabcbe366984c64d56f96af551b45d3585a9a2dd4185f3a5aeb3994683896ffe86ba0ae46d1a79e31bea55547f610f23c196e09d47aba15673108cd40330c52e14ca5a2df9f03d3a9d635d53506870e9158eca061479d390455791dfd0c596da6aff67ac6cfe576980e774b140ba2fd11c537978e884fc1730bacd0d764f7ad9f952b9dd65466a96b2729acb5fe70573eb244bcf31ce13120b72ebc2f2bff5e5292f0d0f5a3616dcefcf91deb4991b1cc4f20e479f376b76801a8dc44dbfd6154fc4614ae3c4c22af1b7b991ffc0ce8f5e49f1203bd0f751aa73f80b6004244165c2f15ff3595d3d464673b26e6a5c8e9cecaf95869c475132fc9e7f9df49e6c5471c04bd1b5c1468a4c5ede409d6ee8b686b0c08063dd502261071dfcf3120c63c66c1a47364a20e05be9d85f9e73ea3e50fe90843f9bbe491c99133df88cb890e2c96b4b89f01830cd924290180ac7ab9db5cb45575ddf931ffd19c457c6115993a8228df2c3d33c04af283755885a2948c42fe0aeac146a4a9ee4e2dab9c2e2d8a891718290a5a8d022fcdd746e710af38f0d90bb62f6abb94201c4b382fcdcb5786fd0d484f2b2ec15b9f609ed4c43fdd2e7e098fb7f87373a9ba7751347849dc754104b926c42b1667ac2391d80cf4bc0be3dd468a4efc8f3e67c3b8306fc5176e1f5f00aae18d07b7d86f921db7fd91724cdcca0f16cece0cf06002ebb76cee17e175583f54a822c512221f7a836cb237ce48a3ba39f383d2720d27ceaba4f5796f3b5417034d6555449a4e2dbc0d6660e6e560ad20362a1420b6770260ed1df1a00bb439f2d141a9fc354fb49f373543bbde3a17b32b1de98143118d71a744c31fdbba76ac1b19da2c909c21b9a1dcc1cba40251e68a80a6ac940c39f2785569afe85cc69c70846268f725312744e926277a1b5d436e5b6e786af6680fc8a028f6373c2b38e5996441322a11882c9ad5786e5349b7f546ccedcb3b52bd25ddaf917c672dc2452913b7c2c9bdccc5eff6c39c7c41d119d761cd39ad59a29fdfc571177a2b47657943c4e1989779747643f71a8fe5cc7be9f5b6dfca54b9357a31be0b9a5ee03a72798eb79aa6c38dbfcd9fe2068732ad5c407ed623d7e68dd1a6cd375938da8e332ece372d6a248ed3d85bc3784a9d634a575552cd6ffcc8546cb1f247eb0fbb4c551b6087ea5916c9ff1dafab42612ae5ebf747371ca99fe60c8a52d3fa002521c685b26f996b33342c04aee047eca70bff2e2bbfe09e73432b22e1a2e9ffed05553b0c7210bc72a9d421f7d20265cd5897b81de075bea59e69bfd2940b0e1b680c14a839af6f443604f7b7c6f0cdb0dbdd21a5b8680140937fcd15652555573ac8aacb442b94106e2f2bc913224fd56370c637461ab7c9277ba990e52e677f46610893b90836a4f253477cb4acbdf01b50a87b6f9d666e0e7fc424fb3a16a3b957961eedbce5e022feb4616a9b2f0ddc72155d4233369e9b01553d88842c63a97812dc7abd14144e8d2c90f9573d199be47039d2361bfe092575d50250d85575b427758864eb3bc9e1e5536478382a1bd653f02acbb5ef18a36d60f7d5f7b3c7a6549fbecad7410741d4d227d84f03ccca1e90404e738c5903bf5f5414d01d4a82149b5b72eba5862695286c780df24b82e0873621872e651bb4413fd121d09ccd3a581711491aab13e0fc2d7d27b40fa7df6361d70e2d445e9b75430eb9885d2427d6faf0fb6590f2543aa28055c0c27142189371869af737283d22760e4117f6266c27a84a606568e4a8498f2ae7be4095e80dcba582ca8a35f8c8cdae927d2b47acb7439b673fa1eac00f66b969aa7c62b6fa34555a4b68b47362b70d94cdc8dd54f14298e6450f1bbcbbe4f0f3367e8c34923ea8eb0b801152661dcc7a65ebb04fd89fdece55f102b58b18770e9ebc45249b08abb49f0001742e033daf378444e035e5ba910bb14c4da6427f367f992fcc9dfbf74ccf8f3ed531c11fea6cbb74a3bde4be59f38e5da7c2ad089056669df5129bd8f09978657e1e4c817d65a681950f52b84e7e3ae0eadc28f749eeebef26484a6a23ec903d7f61b65deccbad4751cd4f3513e63670aadf5a92bd91eff344100a2cd2bbf0053dde8e2095cb383335ed28f7674b7d718b00d5892aa9e3bc14891177fece2aa0db1bd177948d3866cdebcb9ead1f97c47605c44f2bcadeb0ba25ca9f9fdab513609622eb6c0fd67813bac2ceafe6b7b99f5a31998df4700f5b3c861aad85efeed91a08875f49d804899a5fe56e1cd6a8b6ba287e567c719cc1cc8db7fae88c2d12cdc9f43a355926667771f41fe27da86fd536f4f86430e01ced309f32171903ab1cba86dba923a61e6777bfca7390115d61694f5b3086998a1dbe869e84c04fe5ed3ea0b66544851bf4211c149ca78c6c21852c9b8ec94ef2b8c856e308839a90fd40b28c85a482385bc97448820c76d7813995df05e7931aad372be68e3fc4036a46960cd06a313673ab1eccaae79dcac48c09fda6b2602b389031d9a542411aa29b4e5ad932b6347746b6121d290b6f5e1eba1d6985cb4caa77679aa9cd4ce4589cc8ade1da7a4c66495d553269e146dd268d39e6ef66cff26651e32318b063e7e94e9f10283f9f042e159353d176a96cb1fa3a88c9ae17998ad426ee16babc3ae06fb66336376f7042c016dee83b77e72877a53443c0273c61510aaa2789705969fac17ce36e40ff4569c61262f6c0fcc0d33aa4adba865b62e5f97e7c9523adea2262bf438bf73bd9e901660414a49d8200a4c68e1b9ea8963e4ee78232a8da2abed92c0311a431e8930306894d07968b363b80d808d37bafd04691c6b6c70612bdd373309419f4588c267c61e326e94638b4a6c7478ee4a55d280275ab19e0a2a5a88ae0e3d11b55f400c086edc3d96f94b545c6c79694b748c04b8143da020ab1179fcd0d4e1262b6ca835fa7daabc563e57a4c5a2e41fc18c47d1699fc4b50a100c6c09ea51f2241d4b34e9919a1fd6f59fcab2579790e0fc645dd195168b2daaaca1d54ff0dde6d54bbe57b42c91ed415080135fdd025897c06cc38acbb82bfdef6db76dee8ed5ad1f4f78faf71128f63da2d78c88ca5b7cbb18e1ab35855c9958fd330e14df58ba315c2e1e3f76b93c43d37b01de66d7e1f2e45247dc28510c0c5586d97ee45ee66bcb1bb9f84a3865fcc80187f7fbe0f17a39478bf631f17ddc63380955fbfd21e2e62363d0b0c453ba84004c19b5e4b6e120c1aca836a7ae56e310f168b521f30732f635ba0a24b593930967c5632f08517437a8801c775d1f67693a4ff63cbab34aa402d38d0b2ed8b5574a4d64c03cd07376da6e6e41a56d5ca08902629e5de12fdf1a43343db262c003eeff6921525eaba02100c801086a3e21d0205fe973ec942fc1fb2214e65fa0efbc45b0dfa56114e834913b341f853b5e0700b60c9d9738e31f73f38c7d30552cd5f044041072782bcdb9917f09a2152fefa8051f96256f98680da8f88c2406dbee7c4b05f5108a791908abfdea6e4c8a2a142b37748e3419f8c65324e18bc421e2c2fd857b093e382dd9b7ab8a727a29647910b0d1398f9d5aabcf9cf0c7397f256aa08d7340ab53118fc9e77c79b753e779021f13712729af535dc9f8790b59b1aecd60b4583664e74ba11fa4f87678920f2652177d64adffa8f6d69e79daea9da145d6aa241a17d737a9918c889dbd58b74a55ac54aaf8f2295fc32611ec6cf936b69602d1e36abc6c62dac5de64dac38d7ab930d2e22823e15458b581e5a5362e11f58c9e2a1d01c85dd099ff972cc20c7f8b698a02d3bfc9268212ab8066d7377a47a781bc3a1db92db56cd766bfac5ea2cb31a5e05e563a727c65bb84d5cf8587b531201df76ea3c8603b95d73b07191cea15d37b2b48121cce14ca6464bf350d9e41cc03cfd5d7ffc5d7dc133fa5e645ef90ab47c4b23626c007acc465e57c12f2c724bae2b39c7c0ad7488218ffb8fe4b5453965495fa330b24678777b1fd17d02146dfe92cc0e8feb8355d69eca6bf8ffeaf20fe47c935514330074b0c03ceda996be94631112e9aa8054226b711986b43f1f6c82792aaac40cc7a873d81ae17389ca4b1f795b09134d75d1425e76086d5212e50c1f8b5edf5166b484ca068631129cd8e899a152ae26d3eede4530bd02461cfc93668852ad430bb09076b7970a11a0a345baf92b44442bb423817eadf2d084b854a66e8b5e25132f339c88f8fe8b21a4634b3b818002af886a7e5fedfd82b51763717fd3952ca458d566cf390fba2c39fa3ae4761f3abb911fa6551e0b9c950b9f9bf73cf9cac2d3ca4742b566370a15f7f1e7043b6bb8c1d3069cd3dbfe260cfe47d959062918b1eca70759b10687f4d244e5d169af73998bf61a3912891bd3b71a77f638451b52c987d5d021614600d00ebfb2692f565f6712c6db6dbb1ed1bc57f6b98319d00ff6f6029e0e4f680cb37a5a1632b68bb08a1d9d428ac3dbf24902a867df1a6290525213fb86ec004a409b0a4b8d0956fae6854ac5d468446e8ff0bae9356b1e72cd44c31e873a53c3c953746dcc4801c949cde4846f5ce21c8de26f09b99d944db7628354cf64a5e932746be03e3bc1038080050231f4bd6fd57393ca6be2c38be4b5b3373ee4c174751e5fba3ec5934f09274205300fe49eca17ba2d4e28d6f5146d10a4aa178750fe3726fc1fde2524986bb3c397dac4603c3f5092476e7452dcee4d901baa67b853116e9c48fd6c876c71fce00bc0d146f2a10a1e87e78ecc1a52a58dc56b79a473f555996434d6dea565133209380046419c2251c92ac51b9cb0bc815af2a1053548c7f435aece73cfdd039ac990abfbffcf1a7866e068c22f95cee49502f520378854be8b35534773ffc265677553eb84168da133fbd88c561944af6c69b9f344be7f4fc206f0ab351333fc4b09f44e5bc10a6cc335f4e974bc46d5bbd4aed71506c77863e09c436a03340365e53c9ca07d2574eb40ff9fb99152	\\x000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000a000000000000000b000000000000000c000000000000000d000000000000000e000000000000000f0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000180000000000000019000000000000001a000000000000001b000000000000001c000000000000001d000000000000001e000000000000001f0000000000000020000000000000002100000000000000220000000000000023000000000000002400000000000000250000000000000026000000000000002700000000000000280000000000000029000000000000002a000000000000002b000000000000002c000000000000002d000000000000002e000000000000002f0000000000000030000000000000003100000000000000320000000000000033000000000000003400000000000000350000000000000036000000000000003700000000000000380000000000000039000000000000003a000000000000003b000000000000003c000000000000003d000000000000003e000000000000003f0000000000000040000000000000004100000000000000420000000000000043000000000000004400000000000000450000000000000046000000000000004700000000000000480000000000000049000000000000004a000000000000004b000000000000004c000000000000004d000000000000004e000000000000004f0000000000000050000000000000005100000000000000520000000000000053000000000000005400000000000000550000000000000056000000000000005700000000000000580000000000000059000000000000005a000000000000005b000000000000005c000000000000005d000000000000005e000000000000005f0000000000000060000000000000006100000000000000620000000000000063000000000000006400000000000000650000000000000066000000000000006700000000000000680000000000000069000000000000006a000000000000006b000000000000006c000000000000006d000000000000006e000000000000006f0000000000000070000000000000007100000000000000720000000000000073000000000000007400000000000000750000000000000076000000000000007700000000000000780000000000000079000000000000007a000000000000007b000000000000007c000000000000007d000000000000007e000000000000007f0000000000000080000000000000008100000000000000820000000000000083000000000000008400000000000000850000000000000086000000000000008700000000000000880000000000000089000000000000008a000000000000008b000000000000008c000000000000008d000000000000008e000000000000008f0000000000000090000000000000009100000000000000920000000000000093000000000000009400000000000000950000000000000096000000000000009700000000000000980000000000000099000000000000009a000000000000009b000000000000009c000000000000009d000000000000009e000000000000009f00000000000000a000000000000000a100000000000000a200000000000000a300000000000000a400000000000000a500000000000000a600000000000000a700000000000000a800000000000000a900000000000000aa00000000000000ab00000000000000ac00000000000000ad00000000000000ae00000000000000af00000000000000b000000000000000b100000000000000b200000000000000b300000000000000b400000000000000b500000000000000b600000000000000b700000000000000b800000000000000b900000000000000ba00000000000000bb00000000000000bc00000000000000bd00000000000000be00000000000000bf00000000000000c000000000000000c100000000000000c200000000000000c300000000000000c400000000000000c500000000000000c600000000000000c700000000000000c800000000000000c900000000000000ca00000000000000cb00000000000000cc00000000000000cd00000000000000ce00000000000000cf00000000000000d000000000000000d100000000000000d2	\\x139663e2ea20c7404cfde4c221335d0d
\.
COPY keepfor.backlog (tenant, target, kind, tree, bookmark, due, act) FROM stdin;
1	\\x00000000245bf625d1f4bf9400a7917d	review_record	\\x00000000000000000000000000000000	null	1898856000000000	\N
1	\\x000000006013c16c5ed71e65418b5248	review_record	\\x00000000000000000000000000000000	null	1898856000000000	\N
1	\\x692ab1dbe2f406f2f54aa93e420a068c	review_record	\\x00000000000000000000000000000000	null	1901448000000000	\N
\.
COPY keepfor.boards (tenant, tree, name, note, sourced_at) FROM stdin;
1	\\x0000000006f5b4fa51c5c731d28d4f4f	\\x33da3ae64e92ff672736c9ceaa8c0ee2	\\x010000000006f5b4fa51c5c731d28d4f4f3c32f0a7bb441549223a8dbad6e80838403aa40a71fe7e6069d684049bef883c5546034ad012011ad9beae4d61335cb70dc7003f72be83d156f925e3343754ef0f8f2d8f	\N
1	\\x00000000116db954055b89cde3292570	\\xf255096686f09a0d9f4c2db1b182f939	\\x0100000000116db954055b89cde3292570b8fb9d02fe8799c2ba0da163ed821b0a84cc369663c4e2f58b6b88d0c6e61a91c608e7e77540515841de58929d5d86a4b9d603457045e3adad97	\N
1	\\x00000000150fd995ea3c2436355d97e3	\\xdba2d770f2947e6e186fe348c44e846e	\\x0100000000150fd995ea3c2436355d97e3eb7ebd28befea8ba3e06858ac83f6fa4ea10c33d368a1986628c9f893e6ddf2f88c572bef05537bcac4edb5844d25c27c42b0ca75d6401e1458dc8e68c0e8fbf97ca2332	\N
1	\\x000000001ece16809318d82070057497	\\xd7072bab828bb1fa576eaddd0c605a1b	\\x01000000001ece16809318d82070057497fbf91446caac155573f4fceee3ac68b2c7f59cda0a3da46065db67fd9d24c734b0e57e3a629dfcedb693ce69e50131db684391efe6b2c332de71	\N
\.
COPY keepfor.changes (tenant, id, status, requested_at, proposal, requester_hash, requester, about, reason) FROM stdin;
1	\\x0000000040004f8c44dfe9747e6f78e2	applied	1893672000000000	\\x01000000000000000000000000000000005e0a04a5bb630e509ae324b7a7f77adbebfb0d0f722e27799a4758f1c4dc41d41a9ba768401e929a79c4d18811660bd14625d471632fa90c52a380a2711fdabe0ff743cbd5a3bd37bfb87321c941181b57f9e4c9620edd4b996a11e84c63b555d51ab2289706a02470c682bd35926e7f335a62244dd3fd85a8fc143899734be3378e44	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d036075be79bfc3dcdf2580835c295745e8ac3d491050a1c7e9d2c3adb9c92c7e5b2f4f510f5e6a	\\x0000000002f5050498d33da1c1e331b6	\\x010000000002f5050498d33da1c1e331b620e95110e089a4481a0977e685d4a752a55df6f8331cfe848aea01b2364157f8e080ec01b27685345990065f
1	\\x0000000043d861932972f4a47ed061cc	rejected	1893672000000000	\\x0100000000000000000000000000000000e799c5f656265eea4e9d1cdf561adc202b6a671ee4910335065a3c7f7eb2008dffa7800a875b3d1eacf5381b809a464e3e8ce309c727890519dfe304a5f6d023c0f5c53bf7c888c429f9f9228650d7ea17a58c97e511d06f154e360e60eaadf47da0e28cab55f8347fcb85aa4eba29ba546af389fa5aa5924dfec8060702ed553e62	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d03066c5e625746db0b4beee2655c7722dc4b44b39690eefeed459da6462d8b3ebd0435fc1b73f9	\\x0000000002f5050498d33da1c1e331b6	\\x010000000002f5050498d33da1c1e331b69009c478039e44862fa954d17982284db3ff748159f2322456c9418decb37e4524310f4b5719330c9e210451
1	\\x000000007c481eb94d07ec766e48db3c	applied	1893672000000000	\\x01000000000000000000000000000000005039cf277ced238aea2d9a0323f2801bebf24f87f1e91093f94e6d194efdafed3b99949f69814883cc83b947dea21e74dd1d3ede75fc1c8ae7c9d536cffbc1289b552690ababbd2e0f53d0830e3aae17092d2b6cd3bc83c8b9e7e5894f304e3149aee59461ab0240f8392f860c99868c14a0ac91e9a8a5225b0d3e28be83c05b465409	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d0363691a821d0f905c6e5016dbc1887f18662fdbdaee80b40129ed5776802ee60862b8d79291c9	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x010000000014e6121f7dd8e71ffc2b0d8ecfa3bdca8b0a809d1f6cb1bfe0d468477bde3efd567b4c30c6cfeaa57a925ec090d08011e8ddaa18847d2edd
1	\\x000000007f71deb2ae51e813f6c800f7	rejected	1893672000000000	\\x0100000000000000000000000000000000d0ebb441f1f4ee9271cdcf0d9d0a4651eaeedb3b6354c6b123ba68d2b3be2c29e3611e432ada73314d637b5ef1a9e3e6b51f2a6c6c704616d9b2a62325612227fe1b0ac5d00fee6c6ac897ef9858b894677281e9fc48e706fafc5bc1b5ca44260f40863062492b64bf96246147e575d931e278df63aee680f12b53e59aa2bbd8f2c9	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d03226de476d51b21128fa2d44d1553dbd4a4a651ce6cdbe1be02181d79ad4137ac46dcde6210bc	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x010000000014e6121f7dd8e71ffc2b0d8e40c67ecb1c54cfed95df0992246547f984d38a1e2df7e1571df160cdf7ce0fd57c5a6124d945bca2f7757b70
1	\\x00000000b3dc46827ceb6e72255f462e	applied	1893672000000000	\\x0100000000000000000000000000000000de7220f5e7e0e03e6a450ea8e16876ad41ac7e385ea98a8c8825e2df057723c9756fba47be46a31a57df34511bbf32513d8e99172a777236c180c6d039c845fa944576380df3dc9a3d8dc8c0fbf07caf9241f9def2df5d09c9eeca8a18eec13db4ff0cbbb10700bb92609245c3eea1eb1d530d7551917bec2e7550c3f7963e0ab056cae2b281412273ea8f5311ec09e0c611559327e7	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d0373c2a07108b8815558220233508f62bd4eadff6cd4609b888c5445765dc235c57457c6b08962	\\x0000000035a40cbf828e92438a8ea682	\\x010000000035a40cbf828e92438a8ea682b510fe007796c3d26722c3f9dac6804f2133aa31f2549ff697940ed3c0597766e00beef9c6bc78
1	\\x00000000beb51a03f284a3da7eeb67ed	applied	1893672000000000	\\x01000000000000000000000000000000005660453f925a92c6e137fa98d1eb831178f829ccb3a60c5d93c768b3388fd57e1d836bfef9e2c91618b6282cfaf33da96dc17bd6041979f7e791b640fa74fe44eeb80ecfec074c71e8255a67d3a4bf893b8de49fbbd75eba800e7412dbafa9e0a82af99c80972a8ad124cfdf598fc8396d4eb4087e45b72e12f8800803ac8404af013d4a7f5aa98f1690b193657b474fa33e76b487dbd3ed14	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d039d438fc86f0aa303ce269fe61d08769b67db79db64501a613d13a075226dff569cd4e8fff8b8	\\x000000002782524940e33d8789b2cca6	\\x01000000002782524940e33d8789b2cca662d52f81881ba8319be3dec8b359f5857d0e240c2b83c4d6282d2c8682be4258e59ecd134bc3173a90
1	\\x00000000c23d5000cfb4879a7c635fa8	applied	1893672000000000	\\x0100000000000000000000000000000000ec9b9cc5dcfed3c2bdfb4f97fda8e8e207abf29b6177e0830caefaf3105a1e3545fe7668e00fabc44b7ec095cd59b12342e3ea0082ef84dd5f3c30491df56df9263fc112e741daab018b8627c24181ef304e5537cdcb9c85049d38c1d886a6376111f5adadd956f07dac4e3c834ee1a22eb0c2e26bb310d783662c880a715c1920e6	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d03dff0decb89ad587c337da933d75fe404e9b1bd5d1b7e7aee05a8604ca315ed76a2c135b5d0b2	\\x00000000233501fd4c8e9f49d8cb296c	\\x0100000000233501fd4c8e9f49d8cb296c76292a9c7f07dbb49b810587b8910552998e46af4335ecabcecc260d57dfe1a7a92175a6495b9e
1	\\x00000000c71d7d659d4f5bc2a4183a07	applied	1893672000000000	\\x01000000000000000000000000000000001c531d2153ddd6e3d0fb683454b993c1ba1e5a5fb7a1281c872f7974569da2d25f80c92aa27216db65ef9f173b0506266c06a8a195b8c74955e28dbd24acb87433c2625fdd27843045204d5b85dbd5a89a842ac8192b787f87a6a1059bb02114cc13944d9b674c2f066362615e6c37291187ce790862d1209bfc7f033a074004e968	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d033b7df6b9fa2c9a7aeb76014c900d3f50e6716e6802a28521200aa267bb1d2b5daad0bacd5fed	\\x00000000296b573515754a4e93098cff	\\x0100000000296b573515754a4e93098cffe7b5aa6a86d4d0b168708bd6d0c88ca1340cea9ca3a0fe360a81aa6e36186f41f961afc884a42e
1	\\x00000000cbd583492d5b1ba9f6ef1d5a	applied	1893672000000000	\\x01000000000000000000000000000000009bb41f08868b1613654da3836bf84f668293096cd7d3164dd57656d26c5743807b6cfa5a4d2f2b72956fc72680457aeb8baa6799b421d325cf348096381b374728ccb86f60791ad702283b258494ca57dcc54600d5e7daed24c232955cc8c937777ec4d7a7f3dc4d3e19dd025c8b078bc2fc97d10eeabbb7109a866b354441e2522dc8	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d03ab827efd611bab1e3bea8a42214ab5f7d8ee23734aa3f36ac01674c4f512ce5a71b067ee4180	\\x00000000233501fd4c8e9f49d8cb296c	\\x0100000000233501fd4c8e9f49d8cb296c6dcf0687e497f8d976b4072846f0ff4c4d9c2a36de19187d14c08269e95109d5aac17a81a83730a824
1	\\x00000000cfcea36030a8fcdba717e7f3	applied	1893672000000000	\\x010000000000000000000000000000000053c3b1db51670c0a84c4f7c24533173053041c5554595050bef1470a8cdd99385236859b0f2eee31ef5d7ac421b6b88339a5a099b8adb7344e81d8802ba8beed25e1c9d005fdaf8e70843c07ab6cce4c62bd40610df1138ac6a3fd861fca5026f6eb770f172798cbf4fe780ebc5fee638c967cda439d3c49be4aefacb7cb98a266b5	\\x88e6cd62ed0d9743d736451625a91d7a	\\x010000000001f4c2e87f56bea693a13d0329a7a72b475be3b3ef1b3970c0f77952ed79101af74fb9596154cb19f5c0ef6b7a43bd13e6fb	\\x000000002172634679b3fea00afb334c	\\x01000000002172634679b3fea00afb334c74eb2f1b160b287633461871400aaece646d4b6c412a4497b0d39a648885fc1a314c884fbc299e
\.
COPY keepfor.consents (tenant, hash, id, purpose, subject, given_at, ended_at, terms, mac) FROM stdin;
1	\\x15f9ed8d5a0faa58026916a541e7c675	\\x00000000388106b012bc3a83942b604f	quality	\\x0000000002f5050498d33da1c1e331b6	1893672000000000	\N	\\x010000000002f5050498d33da1c1e331b61e7fb6f560cc4dc01f58c0fb9e058bc328e0f39749b1a9b4a0e00f127f44fb9aa3a3680f2d5295bcd4391d8a00f5caa6ab268f6f72a5162f68a41922d456931fb8b460a1849892a33bf9916ba7	\\x47de38da85c2c418396b849756ef616a
1	\\x2ea0f98950b50e9f3777a0e8a32f0ec1	\\x00000000afc474750472dadd12f4ccde	support	\\x0000000033796de21382c0ce8b2f35f1	1893672000000000	1893672000000000	\\x010000000033796de21382c0ce8b2f35f16e6662a0f8e64229a51de4420b62a85d82e3082162fc81c9092f087e006057319a37364e90431038cdc7ac9244957ee59b9e3b3d5e978ffcd273cf2cdc	\\xdda759920f74a15858a8c9849d84b7e0
1	\\x2ea0f98950b50e9f3777a0e8a32f0ec1	\\x00000000b0eb9d74ba87db3b5df23273	quality	\\x0000000033796de21382c0ce8b2f35f1	1893672000000000	\N	\\x010000000033796de21382c0ce8b2f35f1f0ec22a67b467e5ee43f259bcb6585c521c02c16eedf25c89656fec273f949439283974c80b4fb943848eb35fc5b4858c512ac7317c33b8b5c95293a5b	\\x05e760c24a388cd11c23f989587d11a3
1	\\x301802bcdb145e8d68117a1300c8d04a	\\x00000000388106b012bc3a83942b604f	quality	\\x0000000002f5050498d33da1c1e331b6	1893672000000000	\N	\\x010000000002f5050498d33da1c1e331b61e7fb6f560cc4dc01f58c0fb9e058bc328e0f39749b1a9b4a0e00f127f44fb9aa3a3680f2d5295bcd4391d8a00f5caa6ab268f6f72a5162f68a41922d456931fb8b460a1849892a33bf9916ba7	\\xc5689499b4752009ce6e68f56cbfd9c6
1	\\x371cbfd7919f1d49973274f1fa933c11	\\x0000000074c323b1724c6320bae1bbe9	quality	\\x0000000014e6121f7dd8e71ffc2b0d8e	1893672000000000	\N	\\x010000000014e6121f7dd8e71ffc2b0d8ea6766ef983953206d4be612181e3e722d66a1053ead8503ad00b2a50ae96dd26c3c9a68300088d48934a92a07d368018b5b8e042dd33270460ffe3da4b099d55cb824899d0dce65a1f139fc88e	\\xf4bb2aa7362aad1b438b430a384e20f4
1	\\x8c03145c3bdac1c7859b9141db5efbf6	\\x0000000074c323b1724c6320bae1bbe9	quality	\\x0000000014e6121f7dd8e71ffc2b0d8e	1893672000000000	\N	\\x010000000014e6121f7dd8e71ffc2b0d8ea6766ef983953206d4be612181e3e722d66a1053ead8503ad00b2a50ae96dd26c3c9a68300088d48934a92a07d368018b5b8e042dd33270460ffe3da4b099d55cb824899d0dce65a1f139fc88e	\\xd90e7608afbfc431c776df8ef55286f4
\.
COPY keepfor.contents (tenant, id, blob) FROM stdin;
1	\\x000000002fb1cb30408049f76e4fd85c	\\x010000000002f5050498d33da1c1e331b636767950600abef97411b4b3c9952c7feb937bfab37c11c584bacd0660341163b72b1aaf6a58e42a7e031b4e21ce2e71799ece958b4cacfb
1	\\x0000000032d53080cacecfe02aa62194	\\x0100000000116db954055b89cde329257065e8951e23c65b1d1df7e102d703ace19f693022dcf3e32b189d95addde766a26b33dc49b4791454bc359fa1ccb337c1c080
1	\\x0000000036446f376f9bbb34d8a64b72	\\x010000000002f5050498d33da1c1e331b67a11cfe462bde5ffa4ce141df283a02c96bf36e3ab425fac800648f252c17599cdd8e4d223fb7b2a40a4e46083cafd4c22f922e338
1	\\x000000006b588e22da1b443e0a47f551	\\x010000000014e6121f7dd8e71ffc2b0d8eb100efbc98f9c6e45ce420267a7a8472d8ee2b52860ce0ee1724cfe2e2f79c3b8f66cfe9ebd666a68551ebcf60384d34abdf9638b6b740fc
1	\\x000000006e3e6d7e635ebf2c707fc3a1	\\x01000000001ece16809318d8207005749727b30369c17c50897c6232ff5a261c1bb80a1a304b5c6ff7853132d9313c281ed89f76297ffb44a953651fb461bf3bb62fd6
1	\\x00000000725157b3cdb7caf6ea4e0487	\\x010000000014e6121f7dd8e71ffc2b0d8e4b16f949a581b4821aafe038b504958c9f13ec93df0087de33a8a588e9bea62838ad59586bf727a20f36d61050268bd773d4bc4d13
\.
COPY keepfor.contests (tenant, tree, job, id, at, words) FROM stdin;
1	\\x00000000075799c2e7b53a105e2898f7	\\x00000000075799c2e7b53a105e2898f7	\\x0000000012b34212c266f66294d2fac5	1893672000000000	\\x0100000000075799c2e7b53a105e2898f7bae471bb4069778811cf6e02ea234fd02929499dff3584a64ddee3d933bb742e7fffeff6c784a617c210074609
1	\\x00000000169dceb5badf3c22ba18f4b5	\\x00000000169dceb5badf3c22ba18f4b5	\\x000000004ec131035c00522f1a5b6100	1893672000000000	\\x0100000000169dceb5badf3c22ba18f4b5153ad8959e9c636c05328824a1d1832b84229b0f7bdf733a16d7c59c77e05374f35620d18c8bdf96c452504d5a
\.
COPY keepfor.conversations (tenant, id, owner, trashed, archived, deleted, last_message, created_at, updated_at, heading, mac) FROM stdin;
1	\\x000000002e80946370e0268d520edd73	\\x0000000002f5050498d33da1c1e331b6	0	0	0	2	1893672000000000	1893672000000000	\\x010000000002f5050498d33da1c1e331b6f7099eb2a89aa46ea7c32ca66c42260113fa7581f5de94413082688cb5f0090f18bdd6e888b5fb367efed1dfbe7468d60b4d2f210294b7092adfed4c99b2f36841eb9ead5d184cf162e9dbf0a3d6364a00	\\xf87a9f9ee0091ea01d71359fba3601b1
1	\\x000000006a29762a1b73b9f1965be1b7	\\x0000000014e6121f7dd8e71ffc2b0d8e	0	0	0	2	1893672000000000	1893672000000000	\\x010000000014e6121f7dd8e71ffc2b0d8ea7d11cce550c893a504e8119ad2862f8cdd6144ea0b7c9ab4238d94b478366f30954302a9330eaf6217eeb35f42b2343672df916571bf49c7a9fa8b432d34e9a85a2f31fb2ce34c30fbf9abfb2b7d5e697	\\x0c3d1448096578a50eb9b801882d1c9e
\.
COPY keepfor.cursors (tenant, name, "position") FROM stdin;
1	audit.indexed	205
1	audit.indexed.part	0
1	audit.pruned	0
1	audit.synced	169
1	reschedule.files	-1
1	reschedule.trees	-1
1	reschedule.versions	-1
\.
COPY keepfor.decisions (tenant, tree, job, record) FROM stdin;
1	\\x00000000075799c2e7b53a105e2898f7	\\x00000000075799c2e7b53a105e2898f7	\\x0100000000075799c2e7b53a105e2898f73f5e628df4ff0f34ed96b85783f830c7e2cd0e55f2e9521659eaf62ea42745978e9f803fc93c707cbaed9b4901c56394f73d59f0ebfbbe580661bad44a82a1ce95a2f9109de970d60e746d80e2b942c2a7ad76dd39e3fe58d648a9987e8e5871362328286f6186280ce3f04117d713a1c42bcb618531e40911db2d5113f8881ad06f4179508785bb39fc6f9b9063ed420ff15e767484cb8861f397a77258b5506d744ab1b98101efc51292a117eba602dbdd70697f0c15bf05b0e48829ced905463a5b88d7f7b92868ac2c78afc6bd0c466b7ac9813526aec4049076b6d0b53a1a1644b02f5d5e7faf9bc616d03da6240a8f38e78cf60efef05c464efa13dfe9bcd5d12d577137986f7f844db028e98a7fa19af7cf35e4362ce4a98562b5918864f8080273ad7079c9742053c52fa31d11137c5d3c4f769a4993375f772a1768ff1482604cf2a5f6d8d6669fc85c17c59a198c634c298cfdf46c11e1b3f77b04a42416b6de75a30c9165a9f5c54e073fc65a37cbb66d2b058d4b2e6e0a2217814fc6645a8a5e249f8b2950dffd0b7f841993bceded67fadcc8a747bef8a41b5f891d0e9a005ea32d7b00d96ab1a771a2fba5b35d3f126d1d65a43a8076e52d7517c3aee4f4c027112fb9cd821b8be3d4d86594718b4dbfa4cfa84a58deb7b52356b71e7625ae00af04f56e0dda89289fc95b9226a373aa27f3b93b1785cd880ff7c6970cc4a74df9581337206c3b1b295ea441d2e51853341e209d46061587136421980a813ee081b700979a2da8064b2e7a07ba0a5592bf16077e3f01dcefd1d7dfdb2730f8ad8cf887b6e86d095d0f6e8edb1874a8172e37765e1efbbe185bf8f228bf0386815bcff4108a03b9237096e26e1ce2846ba59b870765b26409efeef2b0
1	\\x00000000169dceb5badf3c22ba18f4b5	\\x00000000169dceb5badf3c22ba18f4b5	\\x0100000000169dceb5badf3c22ba18f4b53406686bc1a4e728d3c41dd2e591f3b9fa8f6c7200392622e7569bc11dcd09e6df6bd7fe9f993b6777ee774e5145cf0ec2bbe30750c012b8f1e4523a2c53c06353da1ff46a9eb30580bf13285d8ddbdefebf880bcdca5a1ada96f78be71cbbb4e97f475456b9d1f395c263182935a9e145bb5bf834754f030d5a3ba96e76066432133c79f01dc062d9873b208083964755239d5187edf910597ad1264e78d8c85bb328e705ba0ad6a847b22ca131fe7acecfd01ea3cad0b9c025941627b096f5b361caf09ee71b0cd6cf3819bdb6eccdbecee4a074d0c0627d2701512648aaa036b273c0c4dcfb7e4f58d2874eeddc35c11f9b1f55587d05c089ca7de8863513373505b44a4e1fcb292bda148b30188ad90d58be7bb860b300066b575e9463c9f0e8e57b1a605dc409a4d6bbd496f0b7f370f1b34eef9b159a88b8d0f96510bfc3ce6e30ab4bc67ecd4defd9f7e8d9bbd183e74fa729bdd8e52f12959e10bb2fb0d38c6fb3a97ef7ca1a4dffa973cfefe581f50488a612ab5d0c69d2f5b59832fc8e7b1de4bc8955489cec82775fbefbcdca6b372d378f4ba49d8765486f8e035e764164dd4c4af2f410c8f868fac3274ab0ec6bfb0390042a0263b3e13fa045aef417e54bbef4f56c772fae05f4371bead0c62de087e36b55e66b7828a67215729f3209daaeefece3e818dd8f20e59992cf5303ff0d3aba49c2ddc2c4148f2449bf76c9914c6c2919fe5487147ef5a6d9b04070df8a1a018444e8ede5b5253191878dff4802768a79aadd3623686657bc82b553c5f9e984a21262d9df0e8905d10019511a894d408d550407608b00922e0de04b85239cec045bb2ef60b390295e5996efb2f4ecb67aeecd87a8a306ad5f000d97f24c6deb9148adbf0b19e172f65b93
\.
COPY keepfor.erased_subjects (tenant, hash, erasure) FROM stdin;
1	\\x15f9ed8d5a0faa58026916a541e7c675	\\x0000000043570150ac741f7106692530
1	\\x1ab8bfe1232fa54e153d94cf005aeb96	\\x00000000c238fc0577e50a463edd2adc
1	\\x1ae2cd53fdd90a9c75c0461bc2f5c80f	\\x00000000cfd032a27e8543a5855eba73
1	\\x2ea0f98950b50e9f3777a0e8a32f0ec1	\\x00000000b193419b87a2b4c3a918890e
1	\\x301802bcdb145e8d68117a1300c8d04a	\\x0000000043570150ac741f7106692530
1	\\x371cbfd7919f1d49973274f1fa933c11	\\x000000007fe553e4aa956222f01e3d1f
1	\\x48f6fc2dabad41801bc4b687515924d4	\\x00000000b3e65378c718670ef4ccc28c
1	\\x502ee05eea39eb7c10c2f03d1139018a	\\x00000000c744737545ec9c7a4eda802c
1	\\x8c03145c3bdac1c7859b9141db5efbf6	\\x000000007fe553e4aa956222f01e3d1f
\.
COPY keepfor.erasures (tenant, id, status, change, reference, found, requested_at, finished_at, unscrubbed, tally, waiting, pass, due, purpose, awaits_ledger, entry) FROM stdin;
1	\\x0000000043570150ac741f7106692530	rejected	\\x0000000043d861932972f4a47ed061cc	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	\N
1	\\x000000007fe553e4aa956222f01e3d1f	rejected	\\x000000007f71deb2ae51e813f6c800f7	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	\N
1	\\x00000000b193419b87a2b4c3a918890e	done	\N	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":0,"jobs":1,"keys":1,"record_subjects":1,"records":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	support	\N	178
1	\\x00000000b3e65378c718670ef4ccc28c	done	\\x00000000b3dc46827ceb6e72255f462e	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":0,"jobs":1,"keys":1,"record_subjects":1,"records":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	support	\N	182
1	\\x00000000c238fc0577e50a463edd2adc	done	\\x00000000c23d5000cfb4879a7c635fa8	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":8,"audit_index":11,"jobs":1,"keys":2,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	206
1	\\x00000000c744737545ec9c7a4eda802c	deferred	\\x00000000c71d7d659d4f5bc2a4183a07	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[{"reason":"legal_hold","agent":"helper","latest_start":null,"jobs":1}]	\N	\N	\N	\N	201
1	\\x00000000cfd032a27e8543a5855eba73	done	\\x00000000cfcea36030a8fcdba717e7f3	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":3,"audit_index":8,"jobs":2,"keys":3,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":4,"trees":2,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	210
\.
COPY keepfor.events (tenant, id, kind, at, facts, host_references, claimed_by, claimed_until) FROM stdin;
1	\\x0000000001d22df9822d61d0ee3d8f5a	decision.contested	1893672000000000	{"job":"00000000075799c2e7b53a105e2898f7","agent":"scorer","cause":null,"reference":null,"contest":"0000000012b34212c266f66294d2fac5","erasure":null}	\N	\N	\N
1	\\x0000000002a4eea2bfd06d54c6ea5cf6	decision.contested	1893672000000000	{"job":"00000000169dceb5badf3c22ba18f4b5","agent":"scorer","cause":null,"reference":null,"contest":"000000004ec131035c00522f1a5b6100","erasure":null}	\N	\N	\N
\.
COPY keepfor.files (tenant, id, ticket, tree, job, agent, state, size, created_at, name, sourced_at, mac) FROM stdin;
1	\\x0000000032d53080cacecfe02aa62194	\\xdb948164b5f7d655a8434cb4cde5ee0b	\\x00000000116db954055b89cde3292570	\\x00000000116db954055b89cde3292570	helper	stored	18	1893672000000000	\\x0100000000116db954055b89cde3292570182a8adc228d430264cb284305f3d809c1ba939ba3789c82164720b0fd1cb516410a1c6dd43c560d522b6bb0239065dbbe828a	\N	\\xb0ef4cebdeffc61fbcfede173bb3f698
1	\\x000000006e3e6d7e635ebf2c707fc3a1	\\x9aa28f9dcf7c05466ee7282b9df4e917	\\x000000001ece16809318d82070057497	\\x000000001ece16809318d82070057497	helper	stored	18	1893672000000000	\\x01000000001ece16809318d820700574979a1c04f4cd6c102f943b830b9f3df9faa04c635619532602fc2f848502f10d35216f3eeda1393786aa4345b9707cf94ad69501	\N	\\x8883fa04c5c47033f157784f5c6a67b6
\.
COPY keepfor.flagged_sources (tenant, tree, subject, since) FROM stdin;
1	\\x0000000004e462f0c5802cdf26ad509b	\\x0000000002f5050498d33da1c1e331b6	40
1	\\x0000000004e462f0c5802cdf26ad509b	\\x0000000014e6121f7dd8e71ffc2b0d8e	100
\.
COPY keepfor.held_copies (tenant, tree, blob) FROM stdin;
1	\\x000000000999eb9cd276e7fd3d98d7ba	\\x01000000000999eb9cd276e7fd3d98d7bac6f8925c1f0225d3cccbcd92052f34e409ac88e91514326cacf50fc2d438e3a5f9a0b5bd3c92fe0cce8988
1	\\x00000000170d99006ccf50ae2d636db7	\\x0100000000170d99006ccf50ae2d636db7733d21796a097c2c42ccd87d05b1c621c6bf8f74bc521396363df2020d8c550a560612d406387e1bf972c4
\.
COPY keepfor.holds (tenant, id, live, target, placed_at, released_at, reason, covers, continues) FROM stdin;
1	\\x000000003f3e1b140bfe8e03f1cb46f8	0	{"subject":"15f9ed8d5a0faa58026916a541e7c675"}	1893672000000000	1893672000000000	\\x010000000002f5050498d33da1c1e331b63c74b4a18acb73a80581dccb89c11a6b6b5fa37215680ce831939222652d529761ed6f346af1ebb0ec24eed9	\N	\N
1	\\x000000007bb78235511d1de69b41d708	0	{"subject":"8c03145c3bdac1c7859b9141db5efbf6"}	1893672000000000	1893672000000000	\\x010000000014e6121f7dd8e71ffc2b0d8e89847aa861c34a1ab54274abc8136777e5ee6a028f354333ab24355a3286e394334d6230949b70cfa07ee87c	\N	\N
1	\\x00000000c1e718b00b1a231162612dc1	0	{"subject":"1ab8bfe1232fa54e153d94cf005aeb96"}	1893672000000000	1893672000000000	\\x0100000000233501fd4c8e9f49d8cb296c61a504effe19bda45e347cf15df029fe08efc6c28bc710856c7980b9c7490456abf9dd2f78496f6ec78192	\N	\N
1	\\x00000000c64b45da1a1f69e1aeca2976	1	{"subject":"502ee05eea39eb7c10c2f03d1139018a"}	1893672000000000	\N	\\x0100000000296b573515754a4e93098cff2266fd2de57ba6071eaa9a4afefeb904462e58f2863a20ec4c04acbd08b2ceb2ba1f585343eab245fd9d02	\\x502ee05eea39eb7c10c2f03d1139018a	\N
\.
COPY keepfor.host_references (tenant, tree, hash, reference, sourced_at) FROM stdin;
1	\\x0000000006f5b4fa51c5c731d28d4f4f	\\xe3dec653a7c01b6025bc1eee5b885a1e	\\x010000000006f5b4fa51c5c731d28d4f4f2e1ad2209082ec0eb24e71710c6330e17b1ce282f3cf7b459b0ec6017b7a3303664ad71a941555992638cb6e15c532c9e6c8e61611721f4725e6db8c1ff7dba55cf90560932a9fc4	\N
1	\\x00000000150fd995ea3c2436355d97e3	\\x44228e86b66f4cdb24db78dd9a59e2ec	\\x0100000000150fd995ea3c2436355d97e372d74d732b8619a4a6a8466b0249c3b9732f5a9f8d19f6b63ba75bba8c9da8a4cc872edbd6809c4e27cfa54ddcf210cbcf4ec1d03e8e9772a5d17ed955e3304a8e9509437a75957a	\N
\.
COPY keepfor.imported_items (tenant, identity, subject, record, editions) FROM stdin;
1	\\x041aa7ba3fa0d6cf0a9eb99e3f8ff7eb	\\x8c03145c3bdac1c7859b9141db5efbf6	\\x0000000068ec42ab34315e0ac4892b08	\\x8e23737367b0c6faed3253b4e714355a
1	\\x78a2f2ef358f5632432f6af487541d14	\\x15f9ed8d5a0faa58026916a541e7c675	\\x000000002c0445cfdc54b662217b04a4	\\x810d30b6b1315c320a21de0938e3f559
\.
COPY keepfor.jobs (tenant, id, tree, parent, agent, trigger, member, quarantine, labels, started_at, ended_at, outcome, facts, people, named, mac) FROM stdin;
1	\\x0000000004e462f0c5802cdf26ad509b	\\x0000000004e462f0c5802cdf26ad509b	\N	helper	api	\N	\N	\N	1893672000000000	\N	\N	\N	\N	\N	\\x90f7dc62b61a9c66a1781e40468f8dfc
1	\\x0000000006f5b4fa51c5c731d28d4f4f	\\x0000000006f5b4fa51c5c731d28d4f4f	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x0d199cc21981d7fb465513f58d2edf76
1	\\x00000000075799c2e7b53a105e2898f7	\\x00000000075799c2e7b53a105e2898f7	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x0100000000075799c2e7b53a105e2898f7f166255eade83da4e8726a696cce6ad8b032e384dba2db80725d8ab372a6018c5e9cbbfcace7b56242f7d8df02b0177c86164a423d73eb96f507e8959a140e1952d388b8f08ee4d8c13a920ecc82824b4d4cfdc141ce299db87f2f1eed0a17803764098e8e503c042b137329dc4e3d2baeb7a8a9a4b808c4b2bfe66c2a7898b85abb30d27a268f673e2c5e91bb68cbfc9a3d12bba48c9b2ba05061cbbed8947d0e0a754f4facef6dfd6402c5bd5e13ae4419b8054e7aa5fc65b32eb586187d555990cb511f158e5288085684	\N	\N	\\x58c4c40140151ffc2211774e16cafcb1
1	\\x000000000999eb9cd276e7fd3d98d7ba	\\x000000000999eb9cd276e7fd3d98d7ba	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xa7035a460f05ced59063009a8d4b1fc9
1	\\x000000000be6439160a4c4286346aeb7	\\x000000000be6439160a4c4286346aeb7	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x4e988470a1b5b7611d75ce84e34a335e
1	\\x000000000e1618c596f94eb554c8fc29	\\x000000000e1618c596f94eb554c8fc29	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x4c6bf49525117b8dc18182385ae15220
1	\\x00000000109869059d96a84065297213	\\x00000000109869059d96a84065297213	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	imported	\N	\N	\N	\\x342266b82127cd6745dafd3633b2a204
1	\\x00000000116db954055b89cde3292570	\\x00000000116db954055b89cde3292570	\N	helper	chat	\\x0000000002f5050498d33da1c1e331b6	\N	\N	1893672000000000	1893672000000000	completed	\\x0100000000116db954055b89cde3292570b499f6606fa9bfc5d891026575b0a44ff4e4a63a0044df12bd014275dfc21567c448cdf39730b1187fd69ad82271c007f34fbfaff181f59589969bc0b239f5a8a3042827213ab3c7141391e2c31807ff0fea27795d57544dbd8bc0e6d2fca0b690fdbbfa8be4f1f2958fdefdcc4e9a1cf72f5beb644a18d1b13b8c88757a1fd92d37ae6b6a59d2c20cc0f800fa09fd5ca374552ef270a42811fc6c92708110f02b1404d7c13929d3dbff1bee5f3e78ce371bc7691761f5991698f6bc86b0ca9036fe7728de4ecb4d3e4c465a	\N	\N	\\x87575742f74cb47a71ab137bcb4e46d0
1	\\x00000000150fd995ea3c2436355d97e3	\\x00000000150fd995ea3c2436355d97e3	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x0acaccb715321ec9d9b87ea0e01b3759
1	\\x00000000169dceb5badf3c22ba18f4b5	\\x00000000169dceb5badf3c22ba18f4b5	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x0100000000169dceb5badf3c22ba18f4b5e2b3003ada91c33e817a3b377afd998172bf8095e5dda7015dcfecf8af9c240f2ba6250dc585edbc503d0d45cded76fc087ee94dcf8e2e87ab52fefeb4e0071fc3bdff123e799f23da3cb3e565b6da2b4c5a28c825d62bc01c697f0e8f26c6b84533d042b42b7da77f3136418bc4d11f9f80f2079a6db210133423830985921caa758ac2f2a8a121c4ef7313b8fc9f5708373d50470c5a0a31650fbebb5f3846674badd1370dacf6a1c3c3402af6eaa6cf8e01abc831be841ae98e11cd6e630c0b321fe931ad56b8c03f674b	\N	\N	\\xb856ae996b7442e5a5e9d6b6272c8bb0
1	\\x00000000170d99006ccf50ae2d636db7	\\x00000000170d99006ccf50ae2d636db7	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x6a06252bddac47edbfebf99b1642a6b7
1	\\x000000001846af72320ea1d0d80bac24	\\x000000001846af72320ea1d0d80bac24	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xa70d264d2c61ff97901256d60424fb95
1	\\x000000001b1a480d2a3f87589e60ed7d	\\x000000001b1a480d2a3f87589e60ed7d	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xb39c0362361c9ee8ebda196229519015
1	\\x000000001d47fd9900f80cdc491e29c6	\\x000000001d47fd9900f80cdc491e29c6	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	imported	\N	\N	\N	\\x41b5c2f200f631ad9d02c5e0d5b1cf3f
1	\\x000000001ece16809318d82070057497	\\x000000001ece16809318d82070057497	\N	helper	chat	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	1893672000000000	1893672000000000	completed	\\x01000000001ece16809318d820700574974f4b50057a8efa2258fa42caec16143f52380fb37c33849f887b91fd85f55610ed116c2ea5b45d62d386f83ad66a015fd4fa478c68d2df5e8a1cf0f773f6c2fafff6c8202a39b220518860bf0eca535c76d8fcc1974e72cce5eda404b8bca854b2de7734a13ca4d437e4e699e4b7dfff8943eb3b66d9f505647923ffde85a03b2afd3aa381fc24b29b0c88e337955c6d1a82e4f2d8f0ddd7976552f134be9cf1b3ceac9a8982464ca7029672f4fddf918db87b45618cd4a78bb9b983608ff2c31b5ea5e6d2ab5e7631261718	\N	\N	\\x785bb150eec1b48e78ab3c390dc02ccb
1	\\x0000000024f5f1e0ac13167cda6d18ff	\\x0000000024f5f1e0ac13167cda6d18ff	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x809ed86ac076fe928fb5a8ed5ca1a6dc
1	\\x000000002627c064706ebe76ba43f5ed	\\x000000002627c064706ebe76ba43f5ed	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x695a93912f23362d0337f2bc58d0ef24
1	\\x0000000028a57cc02deb30a00d752489	\\x0000000028a57cc02deb30a00d752489	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xb8aa64b358146b4f94a7863cee5e69f6
1	\\x000000002a076d7892e67649babc5a93	\\x000000002a076d7892e67649babc5a93	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x0b24e8bb9ab89124a42f3f535b3ffc2e
1	\\x000000002e739e30fde32916fc30a92b	\\x000000002e739e30fde32916fc30a92b	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x8135ac6a79829a0b9953c406eaf3fd97
1	\\x0000000030ffc36c437a80043c6e28bc	\\x0000000030ffc36c437a80043c6e28bc	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x6666fe56cb7a55d80f8061077c2c3c29
1	\\x000000003664d0a77912af08e6b8ed97	\\x000000003664d0a77912af08e6b8ed97	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x595f289a18eae0517443cc4dac466e42
1	\\x000000003824ad1ff5f877e7be6e0cf8	\\x000000003824ad1ff5f877e7be6e0cf8	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xd3da525d276de3f8d8643f06f1d55d13
1	\\x00000000390cdcd735ed5e05bc63528c	\\x00000000390cdcd735ed5e05bc63528c	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x17955c3745f685f6e44d18f415c528e5
\.
COPY keepfor.keys (tenant, slot, id, wrapped) FROM stdin;
1	0	\\x6c86cca81c5dea2608b134888cbb80f7	\\x01000000000000000000000000000000001420211001aa23281507ec55c1941fb5c1b38177812d046f1d48b394f9b4b4031b6422d015f6c94f027bca7202a777400998f45d6bc42ecfa5c90f71fb2cc448
1	1	\\x0000000001f4c2e87f56bea693a13d03	\\x0100000000000000000000000000000000b610bf8d1c0bed25f6d2f9d91295841d41a9c0fbd404f6e8618332dd8ccaf76050847d54141127180cf62fc86d5f4a141a7a4ea6b11eb38fac18ffa157d61418
1	2	\\x0000000002f5050498d33da1c1e331b6	\\x0100000000000000000000000000000000e1aefe765aaae0fcc5b36941299c46fbec0dbc1ef23f29c7d48dc1d98050dccb2d98c301ec2341e96183b818779b5380462fb514eb2df7662e388616a60076cd
1	3	\\x00000000037faf4ea94f06c5e6fd8a14	\\x0100000000000000000000000000000000017a6a39bc57f5efc48896584e86c5ba98528d9269b619a32380dbc24f329bc7d8bf4e84d6cdc38fdb7b9c86ac2dbd54e681422247c9e1ebeec159aa8bc286e0
1	4	\\x0000000004e462f0c5802cdf26ad509b	\\x0100000000000000000000000000000000dd0ff9f269331a6628b26f0dd2c171144426cb003cdc3bcec43826097fc8b36b786cdefaa09135193553f171e111834107bf3376624704ce92bda17ad49387f6
1	5	\\x0000000005d510988e40f20071ca1cea	\\x01000000000000000000000000000000001d688eb701c6971ecb725f1e9a7286ef84446182f51ee5b4391215e0577595fba9e680e5d6b38dd13a0ead018367d28e5e1b3b8ad0c757da83a2bca5d0f23091
1	6	\\x0000000006f5b4fa51c5c731d28d4f4f	\\x0100000000000000000000000000000000d39cba3108ec192238b8bc6e7eaddd2bd71d518a6ce2ad9b5a4828f9398f88423722ba5cd89bc316ee5c558a3b59548e413b48d854ab5149556bbc8ccca94923
1	7	\\x00000000075799c2e7b53a105e2898f7	\\x0100000000000000000000000000000000e87520ad6fe9ddb26e6991c5857becb7c3064af0afd4cc0ff5400a7a694196bb5ee4b207fa8f865ec23188673f0212a7258473ced3740e7ca525bb136e8c2583
1	8	\\x000000000834d3a4e1b10431493c960d	\\x01000000000000000000000000000000007f0284d7005a2fbfdb14a0906ce75d2d54a5068491a61b2fb562d79320619886a9fdf55ad5db472ac6d98afc86dd67424bf34dbf20255d2eab43e8e0bdf09f6d
1	9	\\x000000000999eb9cd276e7fd3d98d7ba	\\x01000000000000000000000000000000005b0412cfaf6ab90ad12727d681866bd2743b46c7092032e52a857c03d3a0495ed3f787a5086403fb29bdf00514b2376e52c88464cbe289cf1d4a88fd8af63801
1	10	\\x000000000a1d599760e71f2206230d45	\\x01000000000000000000000000000000009ab90026d2755f125c107c71bfd7592a37f66b6f259c01394c9145f9a3fc4f56fb370def24e3a87519fdc6db63a9fa264049110f6095a49b83654f73a8cb9ac9
1	11	\\x000000000be6439160a4c4286346aeb7	\\x0100000000000000000000000000000000726ae8335aa180d9c6477c1bb255018bc69710f41b6f672f0408213ba0a867760e6453c069f34f7845cdc47e6d70941c56b940b121e73d67af6297655382755f
1	12	\\x000000000c620a54b8390d0ff17603c3	\\x0100000000000000000000000000000000b171ed1ec7053da2ebe028666ddc363e00b45c4dc5cbf17fa2c20dceeb3a6a25582718457e99c4576fefaa993220e2072e0dd00cd48dc6f9f87ccb366d0073f1
1	13	\\x000000000ddba2ad1ffc234af5d476b5	\\x010000000000000000000000000000000070479e05e9d63e4a19360b8509406d3dfaa89d923f4527b4ef1249b24a770c9a1e45623f4f991c5a370f8a96155658e43af307ed73ed6cd9d32c76ec079fd2d8
1	14	\\x000000000e1618c596f94eb554c8fc29	\\x010000000000000000000000000000000074590d889eea27622f9c68a66b11a8e82bb0d37fa33fba1e139c8a6899b5ddd727371b0e06e462ac82ca79185f56aa0c931fe0d3ceefe0a842ba5737e58bc178
1	15	\\x000000000f8ba962a3470330a38c3d7b	\\x01000000000000000000000000000000009aea97dfca7ea2179cf6cd4d80aad04253bcdd26d3ea33844eded1a30d2a22ec46f02c77806ddd44ae5db079f83619b57174567fd7fee69108232106fde77626
1	16	\\x00000000109869059d96a84065297213	\\x010000000000000000000000000000000037d8e71d7e71271a5390e7f5ce1929c4b840021afd4cc5c79a59ff772b2e58b076e858cf9964c377c55f42e84304ff3a65a45735e621cc45aab979f52173ac80
1	17	\\x00000000116db954055b89cde3292570	\\x01000000000000000000000000000000003d62159e0754c8ef1a8f40c380a651b518016c3953ac65ba8a438990aa26a362ec330849646a807212b386d17a2656ea766f7906dea77accb44d1d1779134a60
1	18	\\x0000000012a38542dcb32637ce5bf703	\\x010000000000000000000000000000000031a2cff2cda2f51a50f8ec9671d885eaf7e72e10d41ef1d1f3bead64de5e1c561263982de49b41c7d792cba976bae9e3e704854b37842167c948589bc724a3c5
1	19	\\x000000001361876ea14709ed17206357	\\x010000000000000000000000000000000031a6ab5244d9e221770b11dae118dfd8660770f9d82d3530031fa0df00ef1ec27c5421d398f620d906cd4741b5fa78188756e8810e53802cc62d094c59c52cb8
1	20	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x01000000000000000000000000000000008eb6fe45dbe028cf0ffe12a85a5a7d22bc17f2fd07d6d0d88b56edb5c3d4a3187d37e1b74f94e27bb8c80e0722fb98868ef2be3063c538115d2d0abda49eeb21
1	21	\\x00000000150fd995ea3c2436355d97e3	\\x01000000000000000000000000000000004167fb6d9ec880b789dc2c91afad0c8770fd06273a8ed4366e367368da02676d67dd181037ed6105eeda07f6a11abaa60f5b18a8f87bb1d01445b8b2382bdf87
1	22	\\x00000000169dceb5badf3c22ba18f4b5	\\x0100000000000000000000000000000000efef7d78943546bc28f520780803a91e73df66319217986637bf56bdcd4f0c6e73e9c973abac335ea66b8ef14fd4e3fd7199d69b952ef20221db8f50b10d550a
1	23	\\x00000000170d99006ccf50ae2d636db7	\\x0100000000000000000000000000000000653af84e9cae4d7def6a192bf832cb7e4554c2b9ffa4c08fd9149b5c67e012a54c90105cc9a62efecf65a17a01b2f3b2dea8d1474cdc7056dfbe191039d4f6bb
1	24	\\x000000001846af72320ea1d0d80bac24	\\x0100000000000000000000000000000000939d360de6e3bdd308c4548589f107b348f98a9fd088304e3513c13abbcce1daf161e0efe7062042d2894cdd1db2bb6ec29f95427da3a4bc384e17369080e342
1	25	\\x0000000019a9966b49743bdcf2e13db0	\\x0100000000000000000000000000000000d76678f73476b133077f2dec09df59aa58e4dcf0689dfbb7b6d240abf6f977e48cf1dab35da41600e53a53d3146c86d43ea626023a89507c01f684d1a2b7f99e
1	26	\\x000000001ab8c81ff2830704d62a1a72	\\x0100000000000000000000000000000000f575e8898ec900bc88b3595e2564a62bff3c4fa7fae953cc0e42dc9710e5a0648044949d70c3394f778c14f2d2651c76cff8cec75075a48a05f51ba55be5d3b0
1	27	\\x000000001b1a480d2a3f87589e60ed7d	\\x0100000000000000000000000000000000ed492bb9c387654b2e5cf0b70ffeef4338de4e42f1826afc764fc86e906edf0646acd1a7a529f87ed2c07779ed474055050bd4b779274f862c3f0cbb4d39d433
1	28	\\x000000001c54f68d42f807cec56af2e9	\\x0100000000000000000000000000000000d355bfc9542692dc8647896946dad45ff3617f1c040dd763c7c173218c0e460e7e863342a84390b37b7a7f84b0e6525727c9bc6cf31b4f5562d335fd0489560a
1	29	\\x000000001d47fd9900f80cdc491e29c6	\\x010000000000000000000000000000000092f55d599f7986b97495d738eb4d1af54e589c770d1118fd75c9cc3244777dbb03802e89bb748e0eb26a1ffddafded79ee73198a738f937e8be2b8bf0f57df33
1	30	\\x000000001ece16809318d82070057497	\\x01000000000000000000000000000000003930d0155505c2912044522a4c84090aedeb48dd694954e90d4c2d8449b6141bb21c52abcb485f784986b972bd1a651c608e50066cfdf81f1d7ec33fdd2b8c3e
1	31	\\x000000001f31ebc3ee3a3864bc193752	\\x01000000000000000000000000000000006c1b1ca71284fe1e27eb74344f70c7a597ad8c901c2bd90a3643dc0d2b5c4b0205a3cc81d8e7810e47d1e5794c4f9d2439a9ab9706a91c22a5bf305d64ec2702
1	36	\\x0000000024f5f1e0ac13167cda6d18ff	\\x01000000000000000000000000000000008379ef74abe9a536f5f8b969602d4531f203cc14b7356fb966d3e88f0299d04406ee19eaba8e29098dac12e38a518784e43b5bab777503ad0d64b1cc04cff74a
1	37	\\x00000000253ef3e9ff6963de4ff299fd	\\x010000000000000000000000000000000078eb2684227aba373da4ad919df99c3decea64e05c84cba3acc8335b957076bb096b5db7cc2b103dea9c4876327d9234232d690d00842d5468c53e613202baa7
1	38	\\x000000002627c064706ebe76ba43f5ed	\\x01000000000000000000000000000000006543a115c1b62358dae9b524079091f6c1c673196e71557c69119963f5f4fbeeb1bf81e83722f79dfeacf6809bcce0ecc0087f2243714b35c59f3d22273da40d
1	39	\\x000000002782524940e33d8789b2cca6	\\x010000000000000000000000000000000002f586bec5b3b6ea1c92fbb2a9174457d53f5b0bf059ae062ca8233550777c60cfbadc0a6724cb9a4441490896c8b24155f8a0e9b77a6a6f120297a249a4844c
1	40	\\x0000000028a57cc02deb30a00d752489	\\x01000000000000000000000000000000004cdba485a6981cd4234f8fab9d9155fa34836d2fba02fd699802aee75525780e559172901d07a20849ae79e692e457d401ce1195fd11989aead454df4357f3ca
1	41	\\x00000000296b573515754a4e93098cff	\\x010000000000000000000000000000000022d331963e9cfd8ff23c99b18954305f24ba877c0ed5b9ffd8e696a7a78c74dbba5a270bc6dc8541a86421519efffbbf11996978b31f5a7bf17d9a5bc5e20b4f
1	42	\\x000000002a076d7892e67649babc5a93	\\x0100000000000000000000000000000000d39c2fcf3afd8801e127a7b0036ddd36c8d54806895379793d1c68f4a01b094a07bed480e616ceb0cb3021d57fbae7e24e99527af722baa609380d2d57e3a37d
1	44	\\x000000002cb9ed8af3408262a2e489d3	\\x010000000000000000000000000000000011159bcace9209eb1fbafdfd4be25b37929e892681ea0160ffed7c84ff1c8d949b222023a49ef38eb5dbe69498aa6e5efb67aaa24b38d056ac4c1e43550693d5
1	45	\\x000000002d40ead6320529a55578d31b	\\x01000000000000000000000000000000003fd132816466860788fbd29c3cd3f7a4167468ffe6754bfacb2a03ee963e0964d100339d62ec7309e597b8cc2a45ab9e38de0d06f5fb5f820b68f77bd9b72e31
1	46	\\x000000002e739e30fde32916fc30a92b	\\x0100000000000000000000000000000000de3f62606a8f5835d3170d1d2e38e9b77162a3bf23540f2610a498349abc47ba9cbd69c2e0fa5feb95e3b3b6a3231a92f630c59033eb48783b51883712667e98
1	47	\\x000000002f7128fcf2ab9e6bbb4450f2	\\x010000000000000000000000000000000030bb4bfebeb164bd3c36ff81f53241b6870506888d71760f09bbbaea0e185fe4f9aa62a947ffd76e3d130fe4d22fbaf4e694a2922e5a52e3086054e1cbeeefa3
1	48	\\x0000000030ffc36c437a80043c6e28bc	\\x010000000000000000000000000000000087fe4209942cdcccd7072d7a6cd31efae50e67c9aed6c7c7772d44f60657ee7fd59d7fe314ae30b1bbc57258b2ed5b4fb5ad3bf1cd680aebe40a989031eb3428
1	49	\\x000000003131d7f21789a3c7df4d3409	\\x0100000000000000000000000000000000c338e3b36e46f2ae2e881071a28a5334f1eb5ad40ce6d6772a6f01f006ed2b889a8d047de1b541e9d68a43df4d2e67416e2c47ec76a0f448cb2e6e6380f5abf8
1	51	\\x0000000033796de21382c0ce8b2f35f1	\\x01000000000000000000000000000000000f840ef1d4107bac9e0ebc8cc40b304bd095766ce6a5867fd34454c1054306ba36fd6cbe3e81b752e65f68b71a4cd9cf5fa20478f20caffb58097a2c83ad5d5d
1	53	\\x0000000035a40cbf828e92438a8ea682	\\x0100000000000000000000000000000000c9d9e7cd95937748712915b10d64e5fb80e66c8b530c974cd5520b26180b971eb4a229113ee161b081563cec33897d9246455554b9b2e958101aa3c04bb66a9d
1	54	\\x000000003664d0a77912af08e6b8ed97	\\x0100000000000000000000000000000000c337e98efd04c420e78fa42c027d170f451f0c324160aef822a7ccc1de96f7f874d29ebbf57ef18f7ecc408682ef29f724cd7b070c1dc73c5324cdc4da3d455d
1	55	\\x0000000037be44e12c641c71ce57d571	\\x010000000000000000000000000000000018b1a3c45d10d1226fa0ca878c5a6609d253782148ffa95746a8ed6a94f95d3f41e83d37c8ccd85adb49b559577b391c0ca490544ade08a295547dc5b6e18b7e
1	56	\\x000000003824ad1ff5f877e7be6e0cf8	\\x010000000000000000000000000000000030e7ebc2d630dae652595c82c019114fccea34517946493031bee857d2d178f15c2359933abf8281ba501bf83ee6d52b44f90106dc564107d01dda2a735b21db
1	57	\\x00000000390cdcd735ed5e05bc63528c	\\x0100000000000000000000000000000000f894d811de90dd93a80a1b8d8738bc8c2d5d943c89178fe3d881f57fc4a01fae52d0b1bbc120e0ba940a1c5ae74601e9b77bdfe568d5a1a5e32c217f40c57f79
1	58	\\x000000003ad62d4f2ae208267055a76d	\\x0100000000000000000000000000000000674b6d032649b0655b93009f5bac16515e877e3f76312cd8aa7da28f9de29ff5e734e0d77b3c8c2d5b0c37c8263b80c5eb4296889b973fc9a1aac47f76619f5f
\.
COPY keepfor.ledger_lines (tenant, seq, id, entry) FROM stdin;
1	1	\\x42717c309b06dd42a1cdd611060791a4	\\x01000000000000000000000000000000002df6fb1b2067f2e118fce9bc32a08c17d18406d7bdeb1f542a39e9d164b3d82a9c33cfc96e8d91ef6da2b46bc9cbdc0b16105c35fdf6bb36d581f9dc69519a8380f71feb199287fb6afd5f094471418b758cb6b36fd7d8d3f84be63e5f8817a60f177ffcffe752c54ca981649907acf948466d2c205d520a61bb7829a5cad1687ddcf92503f6230c84c9c2b17cb7d186d21b81dcfe87dfb7cafb9636a5f99385a66834b353930ec058dd3a825b3a5d6024fd7c1383e0f5abb3d01b5917833c032e61dc40babc23f099e68ae0d0813cf28cc78ac9ea1beec412b51eb04e9e5aede9a95e530720498ac3a7de50df50fe798f21dc920aadffe3cf4c53fb3589aebfae5f0fb43eeec321ae6e6aa8ad1e2470f3c31a004aff5c84aa829b00f352b2f0325787250b8acd969d4ffcb9f23c7fe9191b3aa33132171b63fd9ec69ad29a0ed00407765038730bf46072cde41135237fbb305502fd6fcaa50c29b7189a153f7d4d51d60f86c79c87907544598014162d619ce64c0cdfc09bdfca48e16d4e4a4bea2e43b29cf99258f63d3d0acb4b7a1f865f66a0d7f47b1fdd9b0a876b169e0c506ef09ea8984b6fb99bd266a255279f9f4b4fc186646d5106267832096442985d73a421034f4404999672a505c8956f4ca29885cb073e1113d2eaf67da876cc90d21f244ed21944248bf1ee6c58159b2da8b82e2370b8a4bec1da3e564681078c25cb3c946ad9d1faa651a545273aa3bc5155f06b5dfaca90d238b8419bdf5fcc051ec0d895dcbd16740e10aae873fd10a8f93db8239ed95e600dd4d21f9e8cbf6ab517b1d84a2b7f675cfee3d9804cc03d9babd5487477f8e1e48b40b3c454b26095f19eac2ff53ff3d59ecdb61d91a136bd8431fc324e414574513a945e2e7b02d9fe9a0794b3656ddab1f6d107d6b9757655dbe039c5dc0d80ef91f3415212e4e1ca0d04da6f2bad6fc920b6ab4f28615948655e9621a50cd6d41895fcba80dd19e16507d40d34473210ab0e9c036352e93ee305318a91bdd0a0b0d4d8b914084a6aec23c46f5be00cec546e8b45a405132196c999da3eeb578974c5d0d4723314e4c800aa017b9ef133ec4e4bc5f29a5b9285adb426e2d745f877f6a2997ec214d0efa92059606eb37bd0d6195c3ae9ac8cc8d25a9553d6d0bf6a6c4226c5b49a55f9db914e090fa53abe53c12fc7d153f41edef8ff90b84b580d5c5752f9733fd31e4c4e96be83b6aa0b356dfac994bd070ad7f76d0735a0149fcb474b177935d5ec4e979dc92c4750bc3da07ebe11faa2afed39daeebc961f20ae85ff6b60743fa0f570a3d1301d1521036535d0b33cfcb513a341e04c4c966e68d66d61376bdf82aa0f7aa20842f140cdea588f81e04356e68dbf988acbd128679d41bd0e222e6af93e3b01fb4af2dde1318649b8891f434d1ca8976af72eaa0094b33be74fa06e87ecbbafb279344b0a8ac5f59d758e2144dd8044dccad7d56bf1bc1d0d67850685661f97834ca0550b69ffd724903fb7556bf1032e2a98d2d374b69e4983f16f34d8424ed828f6f42d174b74ae7efb93d1514d0bc0562a87bbae0e5ef9adbbc3ff7722026087f1cd8708b747b0ea0bc4954cbc978a9ff30189ac4043c26678f849c8f4f40325b0a66fcc64669961c488a4f06b5a51eb9147185c988298c3029044a165b4b7d6ad10f687b2761991d266d9bb2f21d317e4d52ad18d9f869971961b4d24b16465a1f492ed86ea2c788607d9f0b6aaf1f06db3a44068f68a7c1660c07536ce12e5c2ae6b35738791e9290f127b9d4907e326847ea38dece1d867ca16dd9baadd8e9ce284a6b82311b8e2d78a8f88f2118e7a4f026d7a800e9a0fff88085a092918a8bab202d28c3037702a177fb7bde42eb9ddb31d8ea34177d6d6e089347e8a9819daad16348ae7b2fad84d45ced3434d875a36ef9a44c5eca52a64f012e33f1c276701709f38e231699fcddc351ad02ffdeb991bbd4ed706bfe12017274eba3f87403176142c7bee3b68f36b7daae0bf4dc22dc7af50565f750b0e87237ab0df5c9b8ffcbf37a24aff4654532c8b10d7255f1ae3ce29b87d085475e586934e39c00c992ae14c83b7ec22159c9d745c3d005f07f453be9a0ad6fcc563ae5d4898ee766a0f0fc490c81a1e265673abcd98404e1371a760273a06b0975e6938ae43e8d3873067056afe19a996d011de5834aa250bd62ee9ac030b9797cf8272b7271c49c35c8363cff8f5a4b9b5870c47072cf87b126000384af90d876bc6457cbb89df0af03c85f29c90ffb0693f45526f43e6e8e306e43d7ca7480935c5b24e7d8e10311d2ba67f8e925840a1e732493a1e0d72e7761c25fba70e2a9350e759ab47724e4f97732de69135f87fbd56285d45ea2ff036b731df34ac854a1416d927237d691f8e38880579f9da4752c7c28eea1775d2bc8063f3d218f0052a3a37794fa9db300ab10829a9192d3de6ea0dbcc309c98afe7fbe8c6d6c858921ffeb43e492975f5224b318f295ebcf6151d329202fb8a387e56117ba622e224b32475404e203297ff3d0dd749373c76d4ceb344f27589f470ba57efac92f00af3aac1834c112c15b1be884bff4a14ee2f9ad403beecba5119dcff3dbdfb66eb6772cbfd2491e7b8f616a7249e923e64409c9f98d1e7ded307197f301eee173447310c50fb81e08ebbbb9996a62a6e30b9f84e9c5f94c9c57d57873ec5bedba57e16d8f68258b053df4388e5a968c709211aae97015276e5c5f4986ee732f
1	2	\\xe2e33872e75f8433363778a975353dba	\\x0100000000000000000000000000000000adad46177fcb95f1365cbb110c0df91a500bbf755e0e859c5a217b636d46fb52bc1371f8c23b36de36a72eb36d75bbb2d57d7928619d944a24b4c642b3bf8df31613023eef718df665eea6a2c128781e2b7c19c6133a3bd35dc6e5622f269835e25d7f7c5b008ca158dc248813ca2ae88fc4117c989f5452bc7ab3080faf12e5c388064a40b88c334336b086f689c396101c69ddf7f6a996efea03d9efeec22c765a278745f4813f7d644eb835c11cd3f838d72fa65f74b1d2f24a60e73785e4e04cee6f48de09c3288e01e4465d0ba50e51cb3d75f6112cadb03b3db65dfd1ba4b25c4a1ad2c908c2aa3a89ea59d8c8baa42b2a06e21d8cbe93b59ab3b32765ab4fbbd89e373c8c744070fa1e
1	3	\\xb3627dfa25445e8e45918eef1d9eb45c	\\x0100000000000000000000000000000000f78c49b0c23fb3326c67706d9d6e9a3921c7b76ec907028417b704fd0871b3f50293fd135e285be376f5e74c6731089084d501486b86d7ac62f4a17a847b8814e5c24c41a01477f0fe0d5795e97d7d59396adb70d512b46a808bb64385743d37e77d48806340e5eb0d62c161d8b76ec41200fa778b78cb3ad5b4b3ea2d440bbd01d544cebc9680ac9ef523d2bc15a32ed5b5024b9f42e9c513d62279a362fd0c14b97b10003256d0d87537e42ef78b235da82c461d098094baa99aabcc7c19a9718662cc5bde9231e1094c674822f9835dfb8803ed9e847c6aebddbc1d5707ffb9c74c76a27de1b31ed04675630ee917cd17b9fd9173e34c59f2973e777fef762432c98ecab613e03eeca7968225bc
1	4	\\x4adfa9714bca8b725fb3f790e64f4e3e	\\x0100000000000000000000000000000000afd899a3c340a8b7a54f041500edc1c7c768dc3d6a58ca9b0ea0f9ee658e638c37d5cba43469580849a87d9020ffe53568f3bbbed3974f04ac699ca7154f51d8ccd0969e98a92d22d2581c98150fc35be6b527218c8077597952b9ec0dfe90f7a23f9be9ac423ebe47cbf4a5523bd54a5e085a5be1a60c7ddad5a195771d45c4e42fe3d7d0c0408f24efa53b34ebaa8f804d545ef8d1abf49c2cb91c7ec8268281008d729e0586b92729a91a1e1a27c800e37ff48a2bd8c15293e35a56df3acf1381da9ce6a87e2b304b228f7f3d02d5e4d7952ad1fb7c47813580c4da882734e37ec6deecf0903a7b310bd0a89f65fc9f4b9649f7918aa274e2bde73e2331504b9434cd0c2eabd10b630613519f77e1655d182f
1	5	\\x470eeb56ac16707bc65b363808c94d76	\\x01000000000000000000000000000000003e716e40257c19c35f2ba8c6eddd14eb3deff70b238efd2dc0ddac87578965feccb3a530d3d401ef0c0d92a2eb4d818e5d752ffe9f52aa456a06aa9a2d316fcdee3dc5781f5daa97c9d565e7f803605ce819a745f024753cd4fc5592e1ce8f95aa5b0ac0ee5c220429bb594693ff3dec7eeb1f00dd8cc1ff36349c204107c9d88cc3b7be03d8ef67b2549a80921c175f8fd4e2f57390e3612c330ac08d030882d1b4e0f48f204922f9e03e1d001d71df97e0e5afbc0dc5d6fe77d49d8610e8e30352725dd7ab722b2c280eb476994a26d203392d20468fd660bf1f2853602cb435ab2175488b4bade04ba10f6868029bd839dfc7f69dca8270a5766d5118b145ba8475f8e9a2c6b655081907f09522f51264d2a79ee2ec55
1	6	\\xb153f6cc7be0f90aca0a70df068692da	\\x0100000000000000000000000000000000751ec4a319ff59022bfacfd5b5e04547a732ad8a3992aeb4041bd18dea861f49b4f31e1560c45d5009a1da07e0aee863a27a7f7c5c4afba957bf0362e80960f5346909d2f0b1860dcac7a79f19b893a1c55c6afe9c8348cb0b8fd539ee83cd70bf3cdcd138580c71e7048ef45a103e2f6574779582d59890945b5cbc18411de7afe6fb98fa9bbf9ee6cdcfe8584756b4d96a298cdf6b3320130660042a3d015dce136b9a1ed1483233a758c1a557a9fe89e72903973b09cfa36ef5f6c65c20c5288417294a093688d8a5c569e9be0b2914630a6efe4eb4d962178fc8f37c1afa97e340ec9b9ffba6de83358c25a3b9d255667983d526c56da3bf0dcb9cfe3f1139fe6e75a9a348cf739a022d959a4ccd
1	7	\\x943c9d9bdd7faff0ecbe3f3ecece817a	\\x01000000000000000000000000000000003cd868f26a91474f4c23bdacdaf3e61d697f3619217d49dada02e39b8d5f28d9862b8257948e0ed7ce910008394488306a982ebcb9698a97b222bfc11dc275f0fbf28faf8c55e4deac209bd3cb4165df64f17f5330d0dda175696432feef339dc45638729a5c5bbd0e43037d3fa620e530c80575a17aa9f582db4973143640b08fdb699065a65fbb812db2910502c3a356b127449c4d8ca4fc0d96f6da2ab75374b34292ce0f4ab76043f8ace3b80daa7357efc70c45c3b31bb37ea37aebb3c67f93a5faba6b6c9693171e5e570fa9b479b7b093044139bfcfcabf597cd8302ff0875b61c7eaffb2198baba6bd46aed1bfa6bbe9c578990b563680252f968218c5b87b455e910e80ce
1	8	\\x8fd5a7f8e7dac01e5faef05f0b62a023	\\x0100000000000000000000000000000000ff3308b47a3e0ba6ad02c73716f2916f88fc59dbe92c05a97dc3354a34a161bacbfba2f67b27b5573226657c2031bd23b2482d8ed1c58cde1b94d05ae59e376940b28a5228a293a4d313bf25637f319d4a062212c1c057ddd26cfffcebeec1c108622fcf72006905567a25359ff4e799cd4cf73f88d0ea86bc762c8224d3d7b2945fa48f79167a5e9d19b4678102c89ed91addd5a7868415c3ee40d39c895a66c5c282da8863fa8e6719de0ca4c0382eebedf9522ed546cd3358732ae05d82c1f86e6a9a0ec2ec5c4bb78eb673225274a058766014b3063a5c0d2661acd5af25b1f660825b3158c442c6416f91d04b05fcdc7063c8db8c088a02acebfa39c55a9a5f06c7f1711535ba1cfee9e4acd6a4bd121d76bb4d5265d627349d1f908304ee16514149
1	9	\\x00000000388106b012bc3a83942b604f	\\x010000000000000000000000000000000078106d43a87ca1025e293c9dc84be5b13ae7eb7eb8d05a1db6c6e9dbf16dcb8af5c464a98c0d8b14b6a8fba9c2abf79f30d4814fafb289cbaec5faa78c0935aa6e54ff7b7d6313d2c6b8f727833166b0abb0cc9ff0d967c3bccb66988ed95ccdbef2ed9394543f7a098202d388ca4a4c5a4b52fcbd432f23b52a63d10614d393232b87663c76c975e74ceede4364a239360804b8610569781ff19eaf6a5dc3116f5f7cbabece82cf835a7c40f15f93c74b1bdf5edbb255a2d73fb3ba63592e00f9352ece1df7c8c1e6b5fefd6f753d154a5993373c4a5492447a05ef96e824c116e82098d8e4a6abc8d98d3a1d85e075cb966ddf92712519faa8b696fcbcfd4f8458
1	10	\\xefc9405582081cafc1ecacfc9d09f902	\\x01000000000000000000000000000000008bd4d86b32bdbd8f13f081bb98496ba48799ff6ab18c462097fe017a249d3c36493c078aed2d96f01f898e6cd8378d7113b74397f0507758461c829e25e534a26388c57ff8f1cd672b67e021b09a025a75c15c125f35fdc5d98b1c1e1f87d7b64409e74bafcd6dc62fe7e8d45b07c29980343c772e59d4254c3ddeb5eff17c46aa42da157cc5ec7905ab7f4d0be54c56e3e3929fac6b085d6383e0d395ddc08e2a91799c08942ca5314fa9d52d8d969c2420879088131780e3cd07f458fd10e8490813329a758fe63af09408647de2b144fda42840b7b99b633152faf328c161633283f55ac9550da0b7257047bc8204dec76092da65f0e250d77f2758f7d2b7eef0d52b26e0d23544d330ac8f9179c62af34ed2cc33271ea828db5b125845b75b59e6
1	11	\\x000000003d69587f6f26b4a43694cad6	\\x0100000000000000000000000000000000d2dd036c76ba643f8a3f65bd82237463c86f4b61dfd8eeb3ec599f7ec2ea87715522883355d0793480d5b0f25f2a1d9e31f519209fbe29931ad2f67b56dc139de40625591501b46b327bedccd857a5c29e82b450f340cb758775510250f5caf3b29a734824d129be1ad521c4b5cbcd6445b57a435fd425e010dd8e8b81516ccea108050df054fb29345c30fd33317e57957923796b424bcc01230bb193eaf4861f1daeedef89af928b4d821cb63ad3489d69698b22673e6a41cfefda313da273a9b85b41f1051c06abbee2c99af4e83d8258c767f14edaa76da9519744ee22147e6675b63b0916c4871304c1baf92628f95955664dac04e8d290eaf2a158304b2c24c997a4c95f95f6a710be344d6232046efb601b95af50b7a2e359d80216dd0b15a3c5f2582bb41a031b6ece
1	12	\\x000000003f3e1b140bfe8e03f1cb46f8	\\x01000000000000000000000000000000008a9072693c148fdef6b3d370f1ec4742aaf45224847a1dbba8222d8bb6f0a785df07d9e2ec628e46baee7802af918b1fbd2552d713bf0dc0f5c118ee2f71f0e90093c6896617a28bc0e99ea3dffbcdfcd691883d847504dd300cf671dcb0303e2b35d98a046b2bf1a49afe8cee7ae204fb7b7ce3f5443be4eaeec261d0c3313aed260ce70c8e68bc751076f558347582b0a7ecb69d728f74ca53bb96e432bf8863d8c820eeaf97835fc3927e8517aea8d27023bbc256eecc79ed36cb58b0f10db1281e04a1d73d0301186cf500dc27a9bed5d3d4f0edc32630074da0f25e1df9c32188fc221686dfae3856fb9e3c1fe16559bb5a310eae543d03
1	13	\\x20a53e17b8b6d2c0963930e8fe0c1957	\\x0100000000000000000000000000000000f8603ecf63a4b1b5631a46487452140a40e84c5cd6577540c13bc8b07ad837069a5c7e0294874926fe427e28ede3858cc30691974e3fa620a59e4e7b7cbe29997a0d39e3c07b10f57c4c5cfcf0d5c018ff9a8e25bcdcc2fc6cb85f6139cf15613492453dcab30a36e751c2bdc3dcc42946ad45f037bc98691bd5ad9cc03b3437d69d490464d96dcfb0c7a3f7d2359604b22428a20f857e39e7dbf87187b14a9c210ae2c84caf93c5740cb8b003192a2f7b4538c62393580f6e6328135bbc99b73ddbf86cda95630b8fde0b26b70d668d24c8146b45dca58c513ca31823bb4ba07411b0d06b77ab17c66c0240442b07888010e7630a64938a9ea125f16e14d93dd0be6cab3e8ce87619ef1c1d9eb38297d6e04f95185632d8a77107
1	14	\\x6d92c5e4dc4c6ba4607055af4cd973f9	\\x01000000000000000000000000000000001aeb8f8ceb621b71a01d09da0beda69956e912ebae9eaf753239e04abdf950e5b5b67d939eca30b5e937d1151dcebcdf29a5b1f6b9fcc80e93e2535aabe57c1b184412d58cb3a142340317ffdc109b80fb9e0c8837a1ab21fb33da7c315c691c3d44fe71f9e142209db60341203f5c986c8de8a76698946a8adb828f791a79d34cc0f68d2c23057cc3afd997a94099cd17fdacc1adb9d5797f2ecf55b0dba4fb77028f38f56584532949c37c9ddb7ddb497830b136dd915d6518caed0746cdd2d45764e2c74b9b24825666c8a7b27e6d0c715e3cea9b548165f138ea6007d516383440788478fb11630e66a4fa4569f6490dac85569fdc7f03f9527409ef3249aa733211e865e1e36cfb031f5064baa3fa471572373a53dcbbe4c29ac3a5b69f4ef3
1	15	\\x86af498a5a864afc83bb8f356cd9da7a	\\x010000000000000000000000000000000099bb88f927a3db0e6932724c1c5e743ebaa4525a727c2a581fb0b49f14d47bc0f8da4ba8a619634dfc14da387d253aa7f56ed09f6ae20f629ce07d5704d556626bfb67c2a8a4043fd8a67e99e3d082fd4acc1f4ccc5ca9011a4af8fe0a472803ec76eb75bbe4a595c8bd77e2cabb3afa473627208a4399af8176fe9bb9643b2d8747b535300857820d9709721d4760685fa7266e45064577bd683ae58edd821e3c207224bae6aec612c0aae5d95e1cefa5cadd9cbceb950834aeceb14a783b0aea523e95a734c893a2089f9cf495bfb2e96987e1c835a4099cb7b015c9ad1096e0ad1fba8b2f896d6e21c6b02b0635fc69138a1918b51ab000b7f2fbead540920d743a13d7ce00594da6ecfe922e55254eb1f222492c6a0402c8a4
1	16	\\xb617d55a3fd096aa9889e32808237976	\\x0100000000000000000000000000000000e61fed7db1be4fdb49a0c6e909763a20a093350f56569e39ae72a74e8ed953cca7dd1ff4261b566dd9ce0dabb54a28d7ae2ed1f316f7e4b8c222055bf3debd0dbb5d8586abeb687dddd100fb997dab12abfc9e890d5f4bd7b4c218a7510cd3b006bdb95eb1ea9d22a43ede20cba4571d98200f4df986e6629bc1f033da7870784bd83ea31de9e7d8ba1da975892b984c0c636e0cd07b2cdc9c6b2df3aa4ff02b02cacd234e5aedc0f68cf263c8ff3691a77b9a04d35dfb853626bf225a7a03202c25790e7628784ae06435c4e8ec0d88997162297b5b9923a13484358fb128b85090f093dd45e468910522215c8608c759e1aec5b19932fa8b6f15be024c3d27240e80ddfa36019568d450d1093091fa059a5c09f628ccf9dc30e6c7ba55ff4a360d1df7ea82
1	17	\\x0000000074c323b1724c6320bae1bbe9	\\x01000000000000000000000000000000007b431bff8ce92a9ca7637a0378a302510a08339e4a70a3fc7e3767e4bb21def1edd622e2a6f844d76f85aab45c9ecdf8871da671878c318a5cbf6e728222752d2fd591fb4547055090c506d4d1f401d3d1c012dcbc39862b380553a360d0d717fc231618c208c13abbcd6f49fb24fcc1bf0e525da4344923aa7b42384be5d35acd9e2707f5ce9caac0667090f80e61fdef2903519a1816ebff17be49106579e949daea8b69f9f21ba33ce8de10b26538aa6bc70952ff5b2ced2d4d1ccdfcd5e76ba619795c66dba0b934bf2bbef89e2930d389b8a20efd2bdbc5d13a9a9fbcca59cfdc29c78d0aaa257c53147f1bea4ee16326b457405b2577d2c5c845f6383eceaf1f
1	18	\\xb9f86eff06dafa0c6da287189e400867	\\x01000000000000000000000000000000004bdb1e8575fc3f61feaad47e2985cc8f4779445c9b2286cacfa95fd7d07120d3b587418977a7b4bca1fe8c3ae1aa15103d73898338b476b95df89751bcb6b24acf9a6516f6014d3345323eef231b59726c0298480590936e14eb18633cbde464dc50cbc444f402187c7b1259914d9f2203473a1e2f94d24e14b694a9e96a70df0251d0c8e74b3997106ee040faa1fbcc2f59ae9b920bab15e533ca5a397ab486d4459d80e11c5032af4a75f88b36ce730006468a68d343f32e8255754b86616af81e3ea4d13f7779350b770b9d22dd04df54158cf5a32481a9b522c495879bee9556f3dfd9cff9093a1038e23471f4e6f03c688b69bbb3b181b30f959585b23e3f766e92b6ae8e785f9d0861b9b8f5c296233e3f4274fd2aed3cecc4d8bb7ee2bb64a7
1	19	\\x0000000079e46379dfae02e2f9978703	\\x010000000000000000000000000000000031ac7bd6facefa2bc7ad4589a29ba9d07aa2013c833b819d7efa4f07a292ad4f2029e3bf144e14b26421702c0ba7e970bbf628d941f2751cf50685766b306fe81c3318ee3ba5e05063705de919374309e7ae86baa1c1cee2ea49326889c9b282b800c76c84a29b9719eeaadc7c96875b9ab9fe985f4cd38be1e2918b0828a06d0afb6c2b6aeb97be033901926084e2523f137e5d2e3474123668cb2c156f7911fad7220b8b6e8ced2b0e0b7b9c5d9bd533e95bc509771f1b861c728424f722deae2a3dba6b7b0d4af3e1ee6d0a2d14bbb38fe520830a5d9c5f21fbf29dc96b2404e5cba81386385572f6f0cbc417103b80accba38df6eadbd565871d2918737dcd7e0ee70c2ee2f32c40c63ad8569a57a6474d1fb109af8684c3516461f885346c55216a4823cc7b1011430214
1	20	\\x000000007bb78235511d1de69b41d708	\\x0100000000000000000000000000000000f04e50856b8292b32d3fe8fab054ffb7d625f06a30eb7ab235c34999ae01a672560ba85519583997325076ca06a58aa128f22e918d847b9e12d1b6e80629127daf0354ed4e2dd3379f4c52d0d6dd3c8616e0d8222ab757e21c80d33883c6c9b35984d56e89102eabbb4c03e81241af7b6910aece0b0e1ed4e24671100fb9796f45a4383d72d724235a9166d40c1c786b79b0541c768a13f7bfc3abf07e599ae5abae596c903e0853374e31eb1042cefc846adde596fe447b1ced696249dddbaa29357ab59d9f42c3bb8392d3e4ae426ca6ab0da443656634d226d97cad3b9c1608f58cfb08e5b9cc8a7d6ca81373ce51cbbd314ad6c5e1a01f9c
1	21	\\xad393e08764803f06f0550a65084d183	\\x0100000000000000000000000000000000b27517cfa77d6f2425f5dfd8948c762794d06714879c54b840872a392a118cbc9e126833567e2ccd718b405c5870b2f8408b55488fafd6257f14ffafbb36174fd3a74fa09fc0cc9d70ca0da3bdfdbc3c9aeac31f4283fa16afa4fe2f96a0f6293390e57314e6dbf2dcaf4d16de0d884250d717722025e7736304a687acfcac9df2e206d55059da14c046b3b84a8adfdff395d9bd283cfbb24f959835dfc19246ccbfe95b42f70a7a75f7d5b304a9868fdab9d09aaf06034841fc3183580fcd45b25afc09d7aac52de8b9aae62ced479d64db3ee6b8a22993b133e5cdd28c49e7838dc82cf15daa310224715abb96485629177c21d6eba7fb7fad25c93f5e7072678f3fe6a5d6d2a73e85b00e29044e1ae37c729b382b1f3af27d7e
1	22	\\xd4b8b9ff70fed305c10e9da1f5092ad1	\\x01000000000000000000000000000000000e1d5efb0ee8b3c1896d56bd4242d0bb3e56dba3f34793ae45d58c8f8d4418bb5ab60ae01c040f7e893f69ff2faa7d409cae287a07abbe9839830523da880b218cf47261ece4f669f96bc74da52822ebfc077cffb00797d4c380535d14a4b5861a92c3e2abf24006503df803267bec33b9b3a20a62df7f3f58822d4771eeb65b732d78f07e4e0376f28f821125b8839fd952179437bb1b2c178aafd713958412f99395a4ed7be5e3a29f6a6bf364b00711191a51608b7b31270e697d9e179af7584f26d0b03250bbe04186a4ba707d3f8b9aa358c414b75121b14dcfd92881d4e674536c94b20fa88dbdecfc10f08dec58668671596600605ebb4b6d794d4dee92f037f3083d9179412c44831876da4aad1e3ce37d2b9b0734920ac88de0a5fe5fde
1	23	\\x9ba2e7603fe71e6c5bccff6d060b0b51	\\x0100000000000000000000000000000000c9d0916156c989d2c3c197fd977403289716db0e0568c4f2ceaf54a4307a1473f2fcd5a18a1fae9beddb438183c97c9976e76d4221fcf3b8418a969583194a76ceed1e62697061204e2bc68372929306ffde2c5a6f03f4543443d51e27a182bf78aa7c94d207ceecd78db37fedf6f1f9eb9ff1079ccd364f8c2f117775560213e04a6028c3d8269173e17b6eff523586d588909a96dea62809816fd11bc190b6cd9622294eed35b436bd5dcabf0ca2aa830e41e3411f00d5bf7b78be0978d2bbe1dbbff3c905619495dd0874b4170374043d7161971d86e2cc6ae3d164edde4d3a7495d302219ccc16135fdb799e18c053de9b4e88509089099bb2b9cda418b06f9e375bf9373bef417cc4b572b55f92098d5bdc643dbb62f5ff8ca69032020167843a
1	24	\\x61a32e1a8e97618ad5b2a224a5d826a2	\\x01000000000000000000000000000000004978044d2a13ec55e0db6ac0dd906c6d754e934f4483d8e5099a17399e339d29cf95840aa38442cf6046ef89bceeb6778d531e29688f36ea080f1542a228f7cc82db79ca1feb80d35d11a7fa50286048ab8ec1fec80d11f754f89e8d539b63c4835adefb073f69310c2526b61b3b0b0313f2f116fd72caef2486d0eb102e10a52177b7522e67459bddf360b8bbf8a0d6e42c983dd444e3d1f5fa4c559747fd2280d22502d7e99a88cfe380aef3a724806d3ca7a090ca33e4baa2509b5e670ff2855b56022a2c7926d44ab389b786f0848b4240997a58ee333ab59d2e52797b9840e5915584d3e9b45f8cc549d185a2a2e144e3933c7f1558956160a44b9921de380c07dacd28c05344e5039ce681d47c4577accf402d5edad3bc144cc9412a0f4a9ae6b500407739b2695aea381faf4a1549e2d29df5836e4d40cbd56320203f99f618a8f2d30d23dbabac3b2c8b34e47d4fdac87e4fd852f0fc16cc185e4a1bfcd8
1	25	\\x00000000afc474750472dadd12f4ccde	\\x01000000000000000000000000000000006cc9f242db08b7ceba77281a1b3fcb28018ca65b4c3a7f7a3efdd425ee20eb31a3b3d7b2cfe95e2ad6a9a950207c529ab1561f06b993b976e2d4d3195548ef23720f04ca73d5737acf5cb7b69c5dbdc01ad8a5a43d07ea5104fae372494e3e40df282a630c8998b0aa4fb864c695adff39d845ec4e9eed3b10c5c573f85e67dbe1016b48ca03b8085805dff2ac694409c67ad887bab8a33a6392af0309eba4916578104207ab0178deb28f6a5c6ca647ead55e49e3c4e56352ef6b50111f2d1c67006df12291b452622ae753cf7784c51523a4a94188b79afe44045c9c8738ec6337c701383d3efeaa92c9884ab04b5cf6ef65f1e87067fdf9c8a75d0b21eba4a26418
1	26	\\x00000000b0eb9d74ba87db3b5df23273	\\x0100000000000000000000000000000000971aba4e4c4aa5997aba6203212469cae492719e8e6277c508342899488f7d09fe8b25621161d2523e6d28b73540e782a9c80a64e1471d06f550b06910785c3240eb66f8be8eb6524d90661ca30358d2b1ec235bd4a98513d78ea6008e7534f6d0a2ff5cb5a295183cd05f274a1d5de46873ce2c2f763187226a31522ead6a4b73608aa0aa3e7553c7a6b5401d6b567f72ad3f956fdcf05ca2befcc0091e0980ef9367fa1e98fea21977065e2bb37e7ab646aea7db585be38987642f5b6f2d2e23be54cdeafed10f1b141e1cc856054845fab59178910a3708c9ea5a6e1629352ef9ceb1daa4780cecaafeea2544e345c1d215c0f75d1eb3ca798e7fc815129eb7b3b6
1	27	\\x00000000b193419b87a2b4c3a918890e	\\x0100000000000000000000000000000000fc31afd6495ec542405aad08329206f2eff362f77c9d14529ec34b3e53442dff6f8df50c29fca814c3ca2d90892149aea5d75ad1eb56690a31beca5bcb9969d1ca567a0464e6ea2cad7eed659ac701bc9f2b197f4a078620912f2d3cf964459c9b31bfdac7b4560ebffd8ddb77d92ab2b1d490031aa2c33d677d19788c1d1b51c5ef79f664f04b2f43b16da5634c009fb559607c5900eaf605a56b4538daa6b1cc6151979f05105092e93cdd471194726098ac0ffcf245628621bc9a2a1f7664329d3759f1e6f0de1c22e313dc810848a2f43d7f44eeb5fa931c2bf47056db52ac344e675ba244ea4fb101d5b0483881f61efbf3fe823298fc5d0bfd350c5c850bdea913d81d8d5a
1	28	\\x63477dd3d30a20bcf85bfdbeccdcd6d3	\\x01000000000000000000000000000000006ad7b17015afe6d074322d6ce04a5cfea9b3555dfe9559719421460ec609d3807d7d65565f8ad6ba080805a17488661db0d6d63c359270e1e02b5dbd4d0c2a6166ff77ab76a3355a33124100650a5d141e4b2bf449aa22a70b93771299c220d8586ccc7dede688d519a40b1eee33aedaf8a42a52ca2457e6f8a2b524dea9603ac97b442138f1d0f0b9dc0f28bc949c4d04df334d937ccdad2584940b2a441fbfd35d816cd9784210a531d47d64ffbcb95237abc01c0a4a97251f42c285d130501951f92d3e716c78b03e58709954f6bd87b6e301c46f55a0a6cb5a1a6de737148fe8615d3f95c20515a5a203536cc76fd2d2
1	29	\\x00000000b3e65378c718670ef4ccc28c	\\x0100000000000000000000000000000000269f835678b86909e74e2acd798f78dd1b147301b245966fa77d02440eef5d7c5e8585f3003569b138c628f0911b2ef3048af8cafb8dcf72c685d68df1a0ebe564c0be69ed204d7ea5a12e64df55ef5d812fd0d685104d6b78665527453d5ad092cf9ff70bc89e7345d836d11cf6316a8f44aebfb7053d5b25aaf66ee75dec16c7ab1d62c9c625c49eafa50277d617221ede29be7afb3fde39a361af21c7ea6fe6fb223b6a59ec45f1ffb7b3a5be74ae83992ad66eee86ff75eae7bc5620b618d61c22a8d1c7939c0b29e7d8cc4a4dc58a24c6b21a0f44142255e0cf0f8eea118ef1918bc1d10dfc80fbce2ae1e43269a47b2a5f5f44e4ebd1c84f2dc3e61685c829310dae3cc1a9345449b2a4deead352c004c6a86aefa4f3a5
1	30	\\x71495df4e068bf7ed3718d5b407eab20	\\x0100000000000000000000000000000000772d315c87d5348418c825d79dfe53dbc6cba56c7bc5f659e6fc2d40e9a91c12be0ac345f9a103c49951d09f90d69278e4645534f581ed868f3740f0e3753bde2f556edcda67a07d77ff7de6ac4f2646b232dfc9ca3ee9e2b59079cc90de0512c93913b735652dad4de0716dd97801b4263341fade719eda4386f04bf4875283ce956918ed44234ad1549025c4d4326a88b57145fad790c3adae8e0c0a77a9db466e63131bcf067c7c463c8496b4481e1015059349092137e5968aff28ed71df669a856f154c9b9263ba3446846ecea6039389e1f48c169fe4c0176211789e7831e25363c0eda7fb15ec37813d20c9cfd2b7e32431ef93ded566ea6001386b599109c67820253d8413a52097b7ff54b788a905877ac4d04421
1	31	\\x61c9c918b40b753701464d7f03cfe33a	\\x0100000000000000000000000000000000a4a95e73dae39aaf807e67e5b2c3b9438ea4297bca232acf7a343a3e095fd47ec76f4ee61dfc513970ad93065231c366692422425a8084f03db17059dc72eea21d0747f94afff0b46578744265234762fcca449c116ccd33e7d2d0af98fbcd32bd21a29a5051fd167523716688a7db11d96b65e010fa4b24fe189bbc0a8f198d6983f33c832dfd0b7a2e67bfb00ed82b15b1b1bd3606f6896082bec01e2800c1d62764731cf703e2fc70c33d93daa081797c15b81954889666a46ddaa9788dabf28a01df39655ee0a64127015bdc53458023f55dbcd9aa43774c12f3cb9d2ebe8ab75153a47adc80c1f2b2bf46d6
1	32	\\x00000000badb3f3b7f0c79338b9b60b4	\\x0100000000000000000000000000000000eb3da434c3382b263e2a582e73e59044f2590c27ef7f64b302b0627214b424b941777015830e31de74c82e6de4d4faaf4a7f0eab6b9d8ac6c5717f8f5d25eaf46c709ba759dd2fc564631fa5e497cc1f8fbe9dbacea0dd65c6022c1b7b580b036bae12f7c1ab282a4cf16fe8bcb75e87e4856d2e0a6d656534a13863bbc62791e5c9561872e9966b94fb343972f1bac58508d55a4c46fe14fa37f72a6857af5032b1e81abef1803e77ff7a1d814d3d8ffe9802da660482e30c5e77c5c478c65c04e6fd783eb47a5167cd022cf61b75bc3b783fd4ad7709318a410841df4cb74e9b1dce7d7cb4420e452b3090fcfed668cf56a0323b03548315916d216d8a49bfae4a70
1	33	\\x00000000bc609cb3a33a282309574821	\\x01000000000000000000000000000000007a0e847f0ceb985a652b4be98856139844f69f25fe62e1d1f003ebfbfa554a97e288a817bd18b629a787d3166d4337de84a628275f2bd81aaf81fd8a623177c30653593a2a87910167f85eba1352051ea077984ab6005a09a02e6ba713f80037ae375b99fb050ef15e88961b147c716e8429c580b3c35d8d7f439cb4502e67e72310d42bb949ecc50d552601bb81d94313204d5732e879151923bb38f002b7de2c4a8919cf7f92eb253745469cfd557b09b326b9a4e6f22ccb89e91c315f1365d09f66e7f58e4c0015df5d68a50227f28955a49255cb5f5ca2c0f95bb55f609c27eaa38b078a82087aa060e67cb09d36012e0d8e4d327b48f910a46e83a4ffff593d5e
1	34	\\x733e9be5a0cf3fcf82ea21b73debd127	\\x0100000000000000000000000000000000300d66fb2ec1c3607dc4af263977a466bf5c90e07d7480d37a8b1fb6581f66d1509eb83f8802275b90b0f1f5ca627b23b3f18bd40016840f4b372f2492026da68df8141e3ccedebf7108bc1a712dd2309f6ba0e951460f8f8983eeac32ecf832f07778fa2a5e2f27e3efe46517f2c98cce95864a259b19d816a4d09dd8e8ebe8de18fc6d359d3745b52ce82784af420ddcde8fcbf118f8b673ff1e2098c0ec28a7dff434c0c6cd72ed7b1e0ae7eed22a6520eda05437abb37c56764beccfbf6d42b5c60667755659e990d5bfa977c646598ac1f3cb3ffc2f8cfbbbbe99b6877808d1835e9cd4c97e9f9a5cce4ff4876257e47d345c21ffa92688fbffaad337713e342155fd123806e304fd96add5422af4c6ff1399051cc3cfad0a6f98e1659db6877ffd2261dc3635a3ee3a7d8a17b595
1	35	\\x00000000c1e718b00b1a231162612dc1	\\x0100000000000000000000000000000000af86107cdf1f1033938b159880b50ed301002de26ec388d924748d17de9ab30a7d3124d2b668fb40ac6237a2b8828886063d2b3d2971344f7c432f132bab3572633e470f47e0b850e343683f92e4161b10b0fdb341cd04775cde484ec80464943f2cd9695797d46dc29de00f4c73d55cf65f8a2b522ef96ad9dab913ee7dc495a9a676204b83684805614d672773244c73e6b008a6da0e7bcc6b1ca4c7bccd720f2b065c1c65cb6e0c7b41538b3ba89c55346ae2f06d818dfb47a521774e808aeb792f2eefda583e6778c67eba7233d85459d9af9d9cace1038bd069bfc17a635de249af41bd358a78828cd5b1024e48c95f376cb3cbe91d152a
1	36	\\x00000000c238fc0577e50a463edd2adc	\\x01000000000000000000000000000000002d9cd70e196899a4ba6cb08e5fd9277a28420b408add90e43b3c7d6a9fbefabcc860c92b43088d51a0fa8bb899ed57314263a4ab2040eea39be28d4b736eac43776e96429f474f657d41eedc9120be99b48af3e1bfb58c083b9754b40aa580ed47f7b7537a6b8bdf364f102b87a6cc74ed8231c514de9394b33d284df544aece66ec11f80718c29024eae2d65f610b9e6098a7be9834a6e1b188cd2799a7c61f5bbe3b21dcf1b954270ed595676e5a3087cea08cf5890d4b380e7c79a9c458031663bac1540e36334dea463fb84d48c333579d143ad72639715540a766f74a189f9583a685e235f300b9836682c307ca4d9d67343cdf857e67abe8e0471682bb1169
1	37	\\x00000000c64b45da1a1f69e1aeca2976	\\x01000000000000000000000000000000006ef220e82023f12f363825ea36f91ba614fe2e8ad5222e6cf935a916832b324f4d1fcd6d7f6631a1ad8970fc1866eed70e2a546a72d436ba015aa2e96b2d9b575df66bb39926b154cfedd7034d220f148ba6a57b4577fbf08f551b89551e4e201ac64fb617025ef1b5723bc274471dd2f9cbefcafa24537c68a6c487037a9b54df4e2eba3da2acbd7455c826438074c9bdacfd2898c832c23ea889443b8601189aef7450770ef4d1c1497887f0ea65a2c119c7921e07bbb6f6d0ee6721fb713c08add2680cafd8eae80a5ba0e83921c2d200f4b31991467a719cf8ac5521b60b2467f35f7e57844d9f02e7d4a2bb927c4092c1e45dd7de71e33c
1	38	\\x00000000c744737545ec9c7a4eda802c	\\x01000000000000000000000000000000002f172079091741ee8b1019f2d6bf3a8ba0156ad9ad113903a974e2f4abc43a458a5e7681b0b749d89457be41e5058fb9b591620388f074399710729e400d1772bacd31f51c3f97f7cf095b703087680693000928c444bf19ad253d4120a4ad211a5fea48ae735bcd41fd591e7ba68a835a9d67d8620c6ef988c035942681e528264aaba428670f61df076d77538c77cde16c232f35857d132db7664783c8a31e95a7763de191907928e8d14449970b19b141ae03f5408b5318d315373f22cfb0acc0e779bd17240d025a9afcbaac9db079e1ffe0f1b9e4f68d7c5e18a286607e1644d77e028a48c7cf89e8ec2070d7bef67c8610d01a6051b981b5e280eee610a403
1	39	\\x9fd0277ce5b12a34bd9a7b44ad336d9a	\\x0100000000000000000000000000000000d17eacf8e9ce729e934000e80a4dceb7e750a470e4ec1b30b3798e8d68a45d6e98d018d0a35935b2f0e8be05053d6a2f2be1a4c0a102edf4ebcde19ac97414333e5c086e890f26c712b7a797afbf2ee07f93153396d6985d5494997a2c1cb978ec13e116ee917eefbbd0a5b4489d5769ba5cf30c6460479e8cdcc3c06e473481b2d5d5eaae5719977b745fa3ec1fe109a1cc603f92561efff5b70a682b3de1bcc5d50edbe8e0e0a7cdf68f46e683faa8e5817537f905da94fb13aa7a7b5613901e6296a171ad6a8813d792150f4464e8613b4a6efc888141e5ef360c750218b026b492a35e85fadc4a5092d59ab1aac066be4a287a05f467c1b20e18de1779bbca67113f05edfd5aee21856ec4f502b624f1ba1bf4ca3293ffb4ac
1	40	\\xc33d3076498b7e709b3d1bdfbe80a91e	\\x010000000000000000000000000000000054c3997bed58d37b21a758e4bfab620410a19b5863ddb7b0e803d8f5aa12c0ed0daefff4a3e3f36cd5f0dc7b3c538754e3d023d99df2b4d35524a7b884db1036f74b613c676362687613dcd96d4df780a4b9774efe169dfbfbf581d3b01403aff60c10cd5ea278f1087e83ede63f2ee1c2af81ffc46c01bad6294c3455759e9340df814373b587972b14b09305daf801bafdc65de41ae96260416b09cf857696dd32f88d334423c404383d5472a6247ce23209b92f84e06711483a295bc97d1bf0ae9319f662fbb4c3a1ed4e9f52cacfb1fcf54a33c2cedb4115e32376e860a5b55dbcae5a523ceaeedff24da47faedf2a
1	41	\\x00000000cfd032a27e8543a5855eba73	\\x0100000000000000000000000000000000b76baca09d736311892b93a3b160898569dc40a182b49680f1b371ae5caa1c3ab3923e1d2af88f3e4ac7ce034b2efaa6f39949ee862917174baaaaf1f83b8063438221109c2a8e259a6f7890152461ffebe34ac7cc211b069c5943178e138ecc920c6c2ce298497179d9b2e7bd107e82246dcce2adefd4f3b147ed94d88ddc1935441e008c4455b9faa1cf93d0552576522db6e5dfd458da86134bf39336cff02f282572ef0239b5f4caf05143e5214fa6a5860f37cf028552dc6a3848a858e4f0f06ebd6b04683a32521e308fc33651ae517bba80675f2523144455c361b17cd5cb1c182c7b5058436b7889d5d1449b4933cb05029306e62655afc5351212f74b95
2	2	\\x0000000003a408c768fe13b46652df96	\\x01000000000000000000000000000000000c7cda2f0e76db42ee0233d69e294bda26be0a0fdf5b60840ba30c06159276ec4a9019e8e280400e64ed5b6bc5b7a3575dcb19cbcd95bf84987602830925beb46e83c08314f902e928b17901526ee194fb8cda49ec37437091625c73caf67bbbc51024c856d2914c6db589a41777c4b180f1570a1da78f022b12a64dd428a528a62eaf130949d0029fe1405fb8fd9b7e583d85df8657a48e936f72680284e52cf430fd8f8739288b097fdecc4cfe8c77935ebac261b619dd4bfd8b22c4e8f5f16a
\.
COPY keepfor.ledger_marks (tenant, ledger, seq) FROM stdin;
\.
COPY keepfor.ledgerless_hosts (tenant, host, seen_at) FROM stdin;
\.
COPY keepfor.ledgers (tenant, id, place, lines, bytes, last_mac, fingerprint) FROM stdin;
\.
COPY keepfor.messages (tenant, conversation, number, speaker, tree, agent, at, body, sourced_at) FROM stdin;
1	\\x000000002e80946370e0268d520edd73	1	member	\\x00000000116db954055b89cde3292570	helper	1893672000000000	\\x010000000002f5050498d33da1c1e331b6c8504c43895ed80d01c62b81f151a1e97a97f3b78fdd4e71a5bdd44022a8cf08221d68f9ede40caf3695291233782ca26fc202007991862eeba9b3965d5c0c3cffb78d794963a0	\N
1	\\x000000002e80946370e0268d520edd73	2	agent	\\x00000000116db954055b89cde3292570	helper	1893672000000000	\\x010000000002f5050498d33da1c1e331b62871604bd9190d548299f827b53f4d5b31cd7b8fbbf0ee7f5e6f090f94f54d0782a2955137e069df842eacb4a7c6a03ec005c43cf4b7778f338a4ddefa64468a14c07579	\N
1	\\x000000006a29762a1b73b9f1965be1b7	1	member	\\x000000001ece16809318d82070057497	helper	1893672000000000	\\x010000000014e6121f7dd8e71ffc2b0d8e63c1c42d81bac55e2a265b0113d019d9c6bc2aff0df573e1d285b9ab38d5795d26aff197421172522e5d9de90ff24877bdc4317531cdefbd8736571ba1d5767fe4914c7b49119f	\N
1	\\x000000006a29762a1b73b9f1965be1b7	2	agent	\\x000000001ece16809318d82070057497	helper	1893672000000000	\\x010000000014e6121f7dd8e71ffc2b0d8e5bce29231459bbad3a45bfbd31775c0988384c1f28bafcb8b9d97c5412caf68159ad8555b051967b6b1594747050a19dbc99e90b957279b6000fc264709829ae193ea17e	\N
\.
COPY keepfor.parked_ledger_lines (tenant, tenant_uid, id, entry) FROM stdin;
\.
COPY keepfor.pending_deletions (tenant, id, kind, due) FROM stdin;
1	\\x0000000032d53080cacecfe02aa62194	file	1893758400000000
1	\\x000000006e3e6d7e635ebf2c707fc3a1	file	1893758400000000
\.
COPY keepfor.policies (tenant, id, admission, policy) FROM stdin;
1	0	{"agents":{"bookkeeper":["billing"],"helper":["marketing","quality","support"],"scorer":["credit"]},"gates":[]}	\\x0100000000000000000000000000000000c6ec08eb1add17d435da19a62df9b220555cb81f806e9aac69c0fc4983b6fb9b198754ace30b791e7169ac06344f2864caf8b8926ddcb0b97a1732fdd30c958690728ca29664c2589038fb95268d67e49686fe77cfc98458da4d72abbbef8b1bceedec0bbb562c2b9db3e99b49a22622dce09430e737746906290751a658a1d377b1e6257410432f0137d3d5f65c97d656385b208286d18220fbca1608943465108098685e9c1defb49d18369687217ac4b4b7ff06ddb6dae51a3b44ecbde723039edf2a8654130ac625993bd2e7ef1ad39bbd6d13dadce4e42f4c8524b634add1068a9fc15d6a0edd88089cd515046c067db2b83ba878c400d1d4513c6c3c02bd63ab040f838ea00fadc0a36aadc333c7e369a0f13d83e4f82107d2436cd118eea92189aab09af6697e43222bc07625332fb2e2aa72fa8d11fe0a408b19274d41905845c1d14d38d6c1fdece488720d000d24bf499d24b8aa751822e0e7ab3170fb455581affa4dece8cfcc105ff9075c036d4a03935978247d3f90eb38c9d98d63e280aaf6fc8025edf373aa37740a43edaba8c1498533802094ad21895a1c03ffe1fe737e411645f6dfce10b20c9b3cb0909165347b61e19b9c948e9c17beb9f406373690e780483f217ea941833957c7bf1bd62376803b41301244f72349c0314d0688dea2f7edcdebed2b14d80fb1d136595978cc3f62b008df41c4e1bd0b0e3a1720a735e95f798f4eb04a9d4c078587343217ecfee07b8e0476bf76557757abe28e0c57d50f40c630d6f8137446c5398ad19d216cbe32463bf7f303f7563c880a1f07da778641fa9106647ba0dd171111d6852033bf75d9a180ea9ce861d77cb5b407ae4737efc8d87b2ee3f883b730b876f4e27af284eb03ee27efd15ef59c43f1f15eed93aa17ab38f68f0580f8a3deedbc815d68b40880e62c80ced2ec1c83baec367888d3863192a8aa5a264ede3c512001d5f36ba04ef4fdda4bff444bff16261e21777f9946772087173e2777f4b05a8540902f788498acc630b7ac71e591b1f702d4866a555b328589968ce723c2f60ea4bb9b51491e5861894cd432b5465b035ca5a63b2b81bdb4362af125d395df6d6da2384e1cef728ad9741bc6a84a53dad0e75732498df1010339a4c3edd1aa808bfa11bce1d637f5cf6833a5849c67a4672dec79285b489c755ccaf1486c1b319f6c8b0c6ebd85c740c876ae7b185220dd90a56faaebe24e01929590cc25391904b5c7693d05ca0b0653d58fbaca5b4002f7a388503726db13c82fd7fac9f3ee0aa3e92c58d9509d4714d42ee8af2d5a2eece00ac809aa0b0aa5d08489dd48ddecb66af1a0693e891da43705688b65c986d4b37a36917775cd2c5ca41b1fa0d44e4e663c9139206527fe37e64f65331237df684bf77143a1e66fbe0a8e4affdae91a05a70ca13fa7ba664271f6bf75c21166291bc911e7e3cff0c569af21c831a3f895b4f4a9ac4838c1676c38bb9bc09009ba3d3b32e389eab6a67432b7dd42b66150b39d62c89242422f78525835421fa3ab68eb2540fe016a053a3918e05ad2f4814d42966b5175e29b1c4e5d494451e7d69f4218c4505c95ac2867cf0173101cc8e95c20c57b963082b621688473fbfd0b018d468f2577432db2c777cf9769fe68f82b8cfb54bb8992f7c589f775c1b72b1b099e33682e309581634345db63a3e0d136df7339ccd0dda233e37b253a1524176103b7d518d3071fdf25e41deb2b215c30d5b70b34ceb37a781ba8a47c9d6e29f2f14079579391f0b5a4940cd47ceba6af3122fa72466afc3960fb71cf96fb7a176c667dcf6b29f91aca60e58bee3b2e25c500d9003651ed3291d49d2417412882a9301d23c8bf920bb5a23288b222cb5bf73195727f981b0f329295cf48bdadc03ecb63a1fec20e1f00c648ecdc4c9f88b7665071232f3c54a652c5a9ef01e521ab3c361fbd4ae81b8a42789cbede6dba6b79adbe6e7ae344020711657b5a5ad1f74a7947a1a0999ec7900423915562a0a37e77f257189504476dc931e3c442c41712d565b0c2fa250272bdfa08a84c8796a9fa0366064a026cac169aae651c7a2af612f2f562cbe1083326587354ea6d0d1d54859b9f05225b64fe92de9268ac2288db6850c4495ec19dca874564195b6fd4a26dd39d2d64fd8d725a01afd289f176e75ab9dad6f3c8b74e6d4c0c2ba7bc2f3ca7c4d4ff769fbe6d9fa1fcb6b63d8184a2ae99ad50ede148dac6a3ef21a3deff2f4a4dec2d0fdb61174cecc3e28f84486883a7eceef4e191c2ffce22ce4b3f02b47131a03bb910440d1012e1e19d8bb2b114768b323dd2150e45980071203a828c3c35242e265a90d1bca47a4ffdc87d3030049cdab1af72ef02544b7031aa4db034834577069c4adf8f3e2ee446d7e9e051a3b7952839028b36dc5639b4e4258781458a244162b03ca58d926272b46c3b9b6fb2552eb176bb94c913b85b040b3dce150443d6fbfa8efedd02ecd5a0792cbdf44b38c7183377590d18f3a839e12ed326e05308100da14c8596cb
\.
COPY keepfor.policy_stamps (tenant, id, stamp) FROM stdin;
1	0	\\xedcd9fd29291852595160a69db37ccdc025200000000cfd032a27e8543a5855eba730180c096b39488dd060018e2872e6c397c87874b9881847367f3ae
\.
COPY keepfor.record_changes (tenant, number, records) FROM stdin;
1	1	\\x00000000245bf625d1f4bf9400a7917d000031b6
1	2	\\x000000006013c16c5ed71e65418b524800000d8e
1	3	\\x0000000096359c335d61799691bbbc11000050f2
1	4	\\x00000000998371465354d1371011b7e400003409
1	5	\\x000000009c3d7b97921542acaeabbab8000035f1
1	6	\\x000000009fbab6c6bd191fb9d6dc1f8a0000a682
1	7	\\x00000000a583fea1e01b3fc6bc9c450f000089d3692ab1dbe2f406f2f54aa93e420a068c0000d31b
1	8	\\x000000008501df304703de43940bebac0000296c
1	9	\\x000000008ec51071eb38e26101b17ad000008cff
1	10	\\x000000008501df304703de43940bebac0000296c
1	11	\\x000000008ec51071eb38e26101b17ad000008cff
1	12	\\x0000000082b8c0d412c5f53da0d2f7040000334c
\.
COPY keepfor.record_groups (tenant, subject, partition, size) FROM stdin;
1	\\x0000000002f5050498d33da1c1e331b6	\\xf15e2de49be9cdfc9ed380d921690d54	2
1	\\x000000000f8ba962a3470330a38c3d7b	\\xf15e2de49be9cdfc9ed380d921690d54	2
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\xcb2d990afd5cae896b2e51310d642db0	2
1	\\x000000001c54f68d42f807cec56af2e9	\\xcb2d990afd5cae896b2e51310d642db0	2
\.
COPY keepfor.record_references (tenant, record, hash, reference) FROM stdin;
1	\\x00000000245bf625d1f4bf9400a7917d	\\xef734ff73c2a31fe50c120993b94d778	\\x01000000000c620a54b8390d0ff17603c35140804aca1021ea741db1dbf2f4b05ba47e5c88da773be26122cad1c868c54073707d8b5c00b314ed03abd376dc51f26c4cc2c350df113edd68bc01cd380af8e3db0381523c
1	\\x000000006013c16c5ed71e65418b5248	\\xb28f35977d0834aad8204866a59fa86c	\\x010000000019a9966b49743bdcf2e13db0a3c3cc52f60fac24e5675a41186c807233ad459f1d1c42594dfeb84e27719e60c75bcde99f9df18d4aab97868048fc2e7b5e2fc52f09132909991a227c09f1e16945fbeb34e4
\.
COPY keepfor.record_subjects (tenant, subject, record, first) FROM stdin;
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000000b0590790e97bd3cdada1411	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000187769104c3df5c225623cf0	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000019f435050fcdc02e3eabbb4c	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001af07253e057da159dbe8dcc	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001b5fb3d25ab11ce7549bb395	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001c76b8c3489dfc59dae0f2c2	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001d6cc11406e8ea4197f43510	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001eeb60c28fcd4dcf58e38d5e	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000001fba266a541f00b09bce4598	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000205d4e300e9fa274f7935a3a	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000021b4c3d101a2fdb96f4c1b66	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000022ec192e5d9b810337987924	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000233160e80ee83f47c61a4b0f	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000245bf625d1f4bf9400a7917d	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000002a928db88ca055dc9709c6fd	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000002c0445cfdc54b662217b04a4	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000003304d84144592970d9e49dbe	1
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000348beab663f8347d50d57874	1
1	\\x000000000f8ba962a3470330a38c3d7b	\\x000000002a928db88ca055dc9709c6fd	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000004775631156a1bf834eec6c85	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005461e5d509ecd1856641dd96	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000055401054f0531df3d473e3a3	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000565b06251791118057a99624	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000057fb5b693f56a9089ef2c5bf	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000584d5ea02a12c92a51a459c0	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000059d44811c4351b3c98263cd2	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005ac1853d11b073e32ddb3e12	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005b78331a543e60d515b016d0	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005c59f6d9fb582bd2348d14a5	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005d3369c88e5b1a82619cec44	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005e2df7cae619577aee9586f2	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000005f1c2143aabf6fb72d8bc7f1	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000006013c16c5ed71e65418b5248	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000663a5f8182d6549f93bb4b40	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000068ec42ab34315e0ac4892b08	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000006f907b462ef9f96cc768a217	1
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000007082114db8e8f98d04fc7898	1
1	\\x000000001c54f68d42f807cec56af2e9	\\x00000000663a5f8182d6549f93bb4b40	1
1	\\x00000000253ef3e9ff6963de4ff299fd	\\x0000000088e83002423346423ff38188	1
1	\\x000000002782524940e33d8789b2cca6	\\x000000008b3d5b216d8c974a13c309a7	1
1	\\x00000000296b573515754a4e93098cff	\\x000000008ec51071eb38e26101b17ad0	1
1	\\x000000002cb9ed8af3408262a2e489d3	\\x00000000a583fea1e01b3fc6bc9c450f	1
1	\\x000000002d40ead6320529a55578d31b	\\x692ab1dbe2f406f2f54aa93e420a068c	2
1	\\x000000003131d7f21789a3c7df4d3409	\\x00000000998371465354d1371011b7e4	1
1	\\x0000000037be44e12c641c71ce57d571	\\x00000000a2d7b1131c4449752fd06d79	1
\.
COPY keepfor.records (tenant, id, shelf, namespace, key_hash, in_force, kind, agent, purpose, people, ties, last_number, created_at, ends, forgotten, collection, personal, listed, listed_in_namespace, ended_through, for_each, has_references, corrected_through, work_ties, mac) FROM stdin;
1	\\x000000000b0590790e97bd3cdada1411	\\x0000000002f5050498d33da1c1e331b6	\\x01713cd195bca01f553ed67fb3d93d2f	\\x2fe6bf35b480a3f0661bf582796f21bb	11	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	11	11	\N	1	\N	\N	\N	\\x9b36b7edcac99198ee0daf9226b04eb2
1	\\x00000000187769104c3df5c225623cf0	\\x0000000002f5050498d33da1c1e331b6	\N	\N	24	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	24	\N	\N	1	\N	\N	\N	\\xc87a6381b96b9949edf2da1b7903c617
1	\\x0000000019f435050fcdc02e3eabbb4c	\\x0000000002f5050498d33da1c1e331b6	\N	\N	25	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	25	\N	\N	1	\N	\N	\N	\\x3ff54d681f64a09260b69e7fa0c33e73
1	\\x000000001af07253e057da159dbe8dcc	\\x0000000002f5050498d33da1c1e331b6	\N	\N	26	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	26	\N	\N	1	\N	\N	\N	\\xe244d1ed161894c8fde2950387c22d6f
1	\\x000000001b5fb3d25ab11ce7549bb395	\\x0000000002f5050498d33da1c1e331b6	\N	\N	27	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	27	\N	\N	1	\N	\N	\N	\\x003748f6c402f9537620c64ed7ad0972
1	\\x000000001c76b8c3489dfc59dae0f2c2	\\x0000000002f5050498d33da1c1e331b6	\N	\N	28	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	28	\N	\N	1	\N	\N	\N	\\x5d68c545cd6fb41411c31312faa510af
1	\\x000000001d6cc11406e8ea4197f43510	\\x0000000002f5050498d33da1c1e331b6	\N	\N	29	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	29	\N	\N	1	\N	\N	\N	\\xda637acfa48300ebe6b8e95dbe8c3e58
1	\\x000000001eeb60c28fcd4dcf58e38d5e	\\x0000000002f5050498d33da1c1e331b6	\N	\N	30	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	30	\N	\N	1	\N	\N	\N	\\x5fb56e8f3212c712a2e2908a9e673eae
1	\\x000000001fba266a541f00b09bce4598	\\x0000000002f5050498d33da1c1e331b6	\N	\N	31	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	31	\N	\N	1	\N	\N	\N	\\x9326863a2cc2d231edd5f3ecc92640c5
1	\\x00000000205d4e300e9fa274f7935a3a	\\x0000000002f5050498d33da1c1e331b6	\N	\N	32	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	32	\N	\N	1	\N	\N	\N	\\x9841b6b8ab0575cfb9ff80a8a372590b
1	\\x0000000021b4c3d101a2fdb96f4c1b66	\\x0000000002f5050498d33da1c1e331b6	\N	\N	33	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	33	\N	\N	1	\N	\N	\N	\\xbead2d4c40fdf0e6fe4bba34a2ff6248
1	\\x0000000022ec192e5d9b810337987924	\\x0000000002f5050498d33da1c1e331b6	\N	\N	34	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	34	\N	\N	1	\N	\N	\N	\\xacbfaf07db1a65afb0826830913f416b
1	\\x00000000233160e80ee83f47c61a4b0f	\\x0000000002f5050498d33da1c1e331b6	\N	\N	35	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	35	\N	\N	1	\N	\N	\N	\\x0ac7f5a80b21023ccecfc802931341a6
1	\\x00000000245bf625d1f4bf9400a7917d	\\x0000000002f5050498d33da1c1e331b6	\\x	\\xea752f64f978b96dc72611abeb3b7cb2	38	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	2	1893672000000000	1898856000000000	0	\N	0	38	\N	\N	1	1	\N	\N	\\x3f69ab3e6ebfb39efed5198e225d791d
1	\\x000000002a928db88ca055dc9709c6fd	\\xf15e2de49be9cdfc9ed380d921690d54	\N	\N	42	person	helper	support	\\x0000000002f5050498d33da1c1e331b6000000000f8ba962a3470330a38c3d7b	\\x0000000002f5050498d33da1c1e331b600000001000000000f8ba962a3470330a38c3d7b00000001	1	1893672000000000	1901448000000000	0	\N	0	42	\N	\N	1	\N	\N	\N	\\xdcba8e36000cec83bb4370af86b6eb02
1	\\x000000002c0445cfdc54b662217b04a4	\\x0000000002f5050498d33da1c1e331b6	\N	\N	44	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\N	0	44	\N	\N	1	\N	\N	\N	\\x99940d4cf61ecd08c58f325a12b4d30f
1	\\x000000003304d84144592970d9e49dbe	\\x0000000002f5050498d33da1c1e331b6	\N	\N	51	person	helper	support	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	1901448000000000	0	\\x0000000002f5050498d33da1c1e331b6	1	51	\N	\N	1	\N	\N	\N	\\x83444dd557f0e918b790f56c8bb97c4b
1	\\x00000000348beab663f8347d50d57874	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x910b2079564713bfa7345b3809069945	52	person		\N	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b600000001	1	1893672000000000	253402300799999999	0	\\x0000000002f5050498d33da1c1e331b6	1	52	\N	\N	\N	\N	\N	\N	\\x9d71b5cd21df308cbd98f5309faf61f8
1	\\x000000004775631156a1bf834eec6c85	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x7f533be34be1419a603e687f55bda410	\\xe1a2ab3ed361c152e760b6a2ab79638c	71	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	71	71	\N	1	\N	\N	\N	\\x8d183eff4a25a76a1238c040dea54fed
1	\\x000000005461e5d509ecd1856641dd96	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	84	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	84	\N	\N	1	\N	\N	\N	\\x522908ba0a13d2741802800d4651bba4
1	\\x0000000055401054f0531df3d473e3a3	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	85	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	85	\N	\N	1	\N	\N	\N	\\xc53c20efcc2a79aa5425d077736a4e88
1	\\x00000000565b06251791118057a99624	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	86	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	86	\N	\N	1	\N	\N	\N	\\xaa0c0076dbfc44bf9dc1e1168603fc34
1	\\x0000000057fb5b693f56a9089ef2c5bf	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	87	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	87	\N	\N	1	\N	\N	\N	\\x618ef15677acc8da926a31b1df713fbd
1	\\x00000000584d5ea02a12c92a51a459c0	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	88	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	88	\N	\N	1	\N	\N	\N	\\x558c7e607316375b081829bf02ce7e12
1	\\x0000000059d44811c4351b3c98263cd2	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	89	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	89	\N	\N	1	\N	\N	\N	\\xbd2724e61535cee36501439abbc698a4
1	\\x000000005ac1853d11b073e32ddb3e12	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	90	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	90	\N	\N	1	\N	\N	\N	\\x95acf3794631870c74c7e7e430b9886a
1	\\x000000005b78331a543e60d515b016d0	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	91	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	91	\N	\N	1	\N	\N	\N	\\x4eb7ff5c93994d63f6f6dd6179c2c1a3
1	\\x000000005c59f6d9fb582bd2348d14a5	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	92	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	92	\N	\N	1	\N	\N	\N	\\x99ca743d029a542e6d5743363b897c55
1	\\x000000005d3369c88e5b1a82619cec44	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	93	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	93	\N	\N	1	\N	\N	\N	\\xe2add7e5a42c3ead81bfae71c1acfb8b
1	\\x000000005e2df7cae619577aee9586f2	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	94	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	94	\N	\N	1	\N	\N	\N	\\xbdf2b15375804c5f18415dadf61cbcb7
1	\\x000000005f1c2143aabf6fb72d8bc7f1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	95	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	95	\N	\N	1	\N	\N	\N	\\xd0d15ba79d0a67d778d3ef72dd96c6a8
1	\\x000000006013c16c5ed71e65418b5248	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\xea752f64f978b96dc72611abeb3b7cb2	98	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	2	1893672000000000	1898856000000000	0	\N	0	98	\N	\N	1	1	\N	\N	\\x1a9c8e999e47eea85651d652af40b219
1	\\x00000000663a5f8182d6549f93bb4b40	\\xcb2d990afd5cae896b2e51310d642db0	\N	\N	102	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e000000001c54f68d42f807cec56af2e9	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001000000001c54f68d42f807cec56af2e900000001	1	1893672000000000	1901448000000000	0	\N	0	102	\N	\N	1	\N	\N	\N	\\x27df771852b9c0ad607c17e8f7797f37
1	\\x0000000068ec42ab34315e0ac4892b08	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	104	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\N	0	104	\N	\N	1	\N	\N	\N	\\x0b77f81232dd291d9082afa2019f7b4a
1	\\x000000006f907b462ef9f96cc768a217	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	\N	111	person	helper	support	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	1901448000000000	0	\\x0000000014e6121f7dd8e71ffc2b0d8e	1	111	\N	\N	1	\N	\N	\N	\\x21e91383bdb26d1ccfa06aaf28971849
1	\\x000000007082114db8e8f98d04fc7898	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x3e8ef1cc6596210f2927ef1cf4ca5bb5	112	person		\N	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e00000001	1	1893672000000000	253402300799999999	0	\\x0000000014e6121f7dd8e71ffc2b0d8e	1	112	\N	\N	\N	\N	\N	\N	\\x6717158ab4f5d3cf27c02738624de2be
1	\\x0000000088e83002423346423ff38188	\\x00000000253ef3e9ff6963de4ff299fd	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	136	person	helper	support	\\x00000000253ef3e9ff6963de4ff299fd	\\x00000000253ef3e9ff6963de4ff299fd00000001	1	1893672000000000	1901448000000000	0	\N	0	136	\N	\N	1	\N	\N	\N	\\x32d8c1ae7e25efd458ad0c9e2c3a1759
1	\\x000000008b3d5b216d8c974a13c309a7	\\x000000002782524940e33d8789b2cca6	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	139	person	helper	support	\\x000000002782524940e33d8789b2cca6	\\x000000002782524940e33d8789b2cca600000001	1	1893672000000000	1901448000000000	0	\N	0	139	\N	\N	1	\N	\N	\N	\\x140f6a5edc1719b8c19084d8705f7368
1	\\x000000008ec51071eb38e26101b17ad0	\\x00000000296b573515754a4e93098cff	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	142	person	helper	support	\\x00000000296b573515754a4e93098cff	\\x00000000296b573515754a4e93098cff00000001	1	1893672000000000	1901448000000000	0	\N	0	142	\N	\N	1	\N	\N	\N	\\xb83e0fe0dfa18f80b4474bb42bebb25a
1	\\x00000000998371465354d1371011b7e4	\\x000000003131d7f21789a3c7df4d3409	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	174	person	helper	support	\\x000000003131d7f21789a3c7df4d3409	\\x000000003131d7f21789a3c7df4d340900000001	2	1893672000000000	1901448000000000	0	\N	0	174	\N	\N	1	\N	1	\N	\\xdb8353577a93b61d9746764367f7bfc0
1	\\x00000000a2d7b1131c4449752fd06d79	\\x0000000037be44e12c641c71ce57d571	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	162	person	helper	support	\\x0000000037be44e12c641c71ce57d571	\\x0000000037be44e12c641c71ce57d57100000001	1	1893672000000000	1901448000000000	0	\N	0	162	\N	\N	1	\N	\N	\N	\\x19f8080d00859ee0b6a991f73b1ebe50
1	\\x00000000a583fea1e01b3fc6bc9c450f	\\x000000002cb9ed8af3408262a2e489d3	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	165	person	helper	support	\\x000000002cb9ed8af3408262a2e489d3	\\x000000002cb9ed8af3408262a2e489d300000001	2	1893672000000000	1901448000000000	0	\N	0	165	\N	\N	1	\N	\N	\N	\\x850213b3120bf595334866cb627303e3
1	\\x692ab1dbe2f406f2f54aa93e420a068c	\\x000000002d40ead6320529a55578d31b	\\x	\\x4d06b7fdc805953b80aa5212503f9cdd	168	person	helper	support	\\x000000002d40ead6320529a55578d31b	\\x000000002d40ead6320529a55578d31b00000002	2	1893672000000000	1901448000000000	0	\N	0	168	\N	\N	1	\N	\N	\N	\\xecaf11fab11cdf586b8a7a91fd3c2ce3
\.
COPY keepfor.requests (tenant, id, kind, subject, reference, received_at, due, extended, open, closed_at, outcome, extension_reason, closing_reason) FROM stdin;
1	\\x0000000012b34212c266f66294d2fac5	contest	\\x0000000002f5050498d33da1c1e331b6	\N	1893672000000000	\N	0	1	\N	\N	\N	\N
1	\\x00000000392245f1e03c6745e63bc691	access	\\x0000000002f5050498d33da1c1e331b6	\N	1893672000000000	1898899199999999	1	0	1893672000000000	answered	\\x010000000002f5050498d33da1c1e331b6697623c0d74ef5dd81e1a5d78ca8a8d68d4cf14a911ece958df3be8fce2f02dbad8e0ae111efa0605678e8	\\x010000000002f5050498d33da1c1e331b6ce5b58244f77a6eab77bffab13623f998ac083ea522325ddec5aa9c6dc8635e0b798468a104065ab0cb05fd9
1	\\x000000004ec131035c00522f1a5b6100	contest	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	1893672000000000	\N	0	1	\N	\N	\N	\N
1	\\x0000000075299c6a3c7e4b3cbeb43782	access	\\x0000000014e6121f7dd8e71ffc2b0d8e	\N	1893672000000000	1898899199999999	1	0	1893672000000000	answered	\\x010000000014e6121f7dd8e71ffc2b0d8e6c05be1787c9d2bdaad592a3bf85f68d27039a2d3ca34280b3fd65fea02b7e409cddf9cc6ffc45661b144e	\\x010000000014e6121f7dd8e71ffc2b0d8e6070eff5a1af51e60ac18aaf846738506b02e317a34429377bbdb4e58a7b735ef867817c5b5f13d6688f8303
\.
COPY keepfor.resource_versions (tenant, resource, number, content, size, saved_at, tree, agent, details, mac) FROM stdin;
1	\\x0000000035dd10c028734b26b23c6153	1	\\x0000000036446f376f9bbb34d8a64b72	21	1893672000000000	\N	\N	\\x010000000002f5050498d33da1c1e331b6038acec93d782d4e4b0c1b8427c07f8b917ce2ad0c0f6ddab62043dcf3089fa4d1c28929d47690cb17dbb64db71f24fa78985ca0aec222aeb2d0e67cceab	\\x39be20be630a1c816716f71282fa0809
1	\\x0000000071d029d4665bf79e78a2904b	1	\\x00000000725157b3cdb7caf6ea4e0487	21	1893672000000000	\N	\N	\\x010000000014e6121f7dd8e71ffc2b0d8e3a4c8d84a509615ed2f07942b50b758ae6682fbc63d27100ebd7d989a769c8d62b18db266943bf7630f31c894cd8d269835498d06c8dd65ce90c39e4878f	\\x743df6686c584f434b70ed5f00c64999
\.
COPY keepfor.resources (tenant, id, kind, personal, maker, key_id, readers, conversation, last_version, created_at, deleted, name, mac) FROM stdin;
1	\\x0000000035dd10c028734b26b23c6153	prompt	1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000002f5050498d33da1c1e331b6	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x010000000002f5050498d33da1c1e331b6c162f86c484274cfee4405fe642ddf9f3141fcb4ece5c90d125d082a5078c37ddee1407a939ccaa50e50891efedd8feadb232db37b	\\xe6f4bff7311619aae40547a2ffbe2dfb
1	\\x0000000071d029d4665bf79e78a2904b	prompt	1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000014e6121f7dd8e71ffc2b0d8e	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x010000000014e6121f7dd8e71ffc2b0d8eadba3abb86fb8e95cc28bc59e282f79370bd48075e8bfd3133ee0b98384caff8e32f8dc6ce577a62b111f1a00b38609cfcc4429522	\\xb3b86a056c8c224e688fe00ad08bdc34
\.
COPY keepfor.restrictions (tenant, hash, id, purpose, placed_at, lifted_at, reason) FROM stdin;
1	\\x15f9ed8d5a0faa58026916a541e7c675	\\x000000003d69587f6f26b4a43694cad6	marketing	1893672000000000	\N	\\x010000000002f5050498d33da1c1e331b6f9ce9ead448e7c544468526a37846e291497e81e840cc83a7955b3937e2b4c6756c1a3de31bf9fa9d687
1	\\x301802bcdb145e8d68117a1300c8d04a	\\x000000003d69587f6f26b4a43694cad6	marketing	1893672000000000	\N	\\x010000000002f5050498d33da1c1e331b6f9ce9ead448e7c544468526a37846e291497e81e840cc83a7955b3937e2b4c6756c1a3de31bf9fa9d687
1	\\x371cbfd7919f1d49973274f1fa933c11	\\x0000000079e46379dfae02e2f9978703	marketing	1893672000000000	\N	\\x010000000014e6121f7dd8e71ffc2b0d8edcb549125e49a6dc834b18b95e821746b63ca63e0b5ba93fa6cdb0e61f13fc1b519e81f8ad3e0ce42d94
1	\\x76a1a9430b9d7c1eed6592e653d3dafe	\\x00000000bc609cb3a33a282309574821	\N	1893672000000000	1893672000000000	\\x01000000002782524940e33d8789b2cca6f48ada5dab78c4cf15ddfed2f5a16a3dd941e069c7620aa8838d909e5cae7119bbbc51328c
1	\\x8c03145c3bdac1c7859b9141db5efbf6	\\x0000000079e46379dfae02e2f9978703	marketing	1893672000000000	\N	\\x010000000014e6121f7dd8e71ffc2b0d8edcb549125e49a6dc834b18b95e821746b63ca63e0b5ba93fa6cdb0e61f13fc1b519e81f8ad3e0ce42d94
1	\\xa54eda3208f03b689cda465be4b5d266	\\x00000000badb3f3b7f0c79338b9b60b4	\N	1893672000000000	\N	\\x0100000000253ef3e9ff6963de4ff299fd9e484f6d64a08312b92f5fa432e86f8bb7bab38f667aaa3770e294bd02d9b64db5f5305a77
\.
COPY keepfor.source_keys (tenant, id, tree, sourced_at) FROM stdin;
1	\\x000000000ddba2ad1ffc234af5d476b5	\\x0000000004e462f0c5802cdf26ad509b	40
1	\\x000000001ab8c81ff2830704d62a1a72	\\x0000000004e462f0c5802cdf26ad509b	100
\.
COPY keepfor.sources (tenant, source, tree, up_to, since, purposes) FROM stdin;
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000004e462f0c5802cdf26ad509b	0	40	{"support":40}
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x0000000004e462f0c5802cdf26ad509b	0	100	{"support":100}
\.
COPY keepfor.steps (tenant, tree, job, seq, deed) FROM stdin;
1	\\x00000000075799c2e7b53a105e2898f7	\\x00000000075799c2e7b53a105e2898f7	16	\\x0100000000075799c2e7b53a105e2898f7a82739916781d871ff9c629de38e5d837d8f673ee844e6e65fb09fbe08b802dc0c37f8ba539a97d28041a546c4b78c12c8286b9fc80d9032550b8e46d3e0a89c50221dda7a8cf5b8c7eab8337da2a830241dd1c91e71eabb9f088536d3ca82567e29b3dbf9698db8aec74b1b1d5bf0c94e87462ff98dec177fe779b501f30015191d7872871e53ec2bd74c152d4b5040d82ffa091f157292f5a0d34d8bcc0a238be0368fcef00d2ba827191bfd0c45613a3b543b8c0614b8cea37675bccc2bf87a8c081de807
1	\\x000000000be6439160a4c4286346aeb7	\\x000000000be6439160a4c4286346aeb7	23	\\x01000000000be6439160a4c4286346aeb7881a6807a0219dcdbab17cb52c617dc6d395bbc7d43b81e7c0e21ed6f5fd1d9e0f3c7b7934d124170d437e77fc8100f24fbb0c1d61a7fbb6e0a340baddafae16cffad99e1c3cd2ca94476a9991442ab3538b9e5ed135a831b4ab16f18f4c4df21c790035e518fdc8be4c81f1c7a07e6778bf90
1	\\x00000000169dceb5badf3c22ba18f4b5	\\x00000000169dceb5badf3c22ba18f4b5	76	\\x0100000000169dceb5badf3c22ba18f4b5529cb51b59fef56e304c7b001d28e3feb3172feaccf8e2e97eb107fdc7cd9d56240e0ed97df281866ed06cb21a6f45f1146d8fcc96383884333502d6a67653d57a40ae48d0468479f43ef00c14a21b0de58642faa758deccd2f549eab1cdf37248f9f3cccd918c8f0eaf6cce54b206a6e4a6902246e92ef7293f072d4bb59ea7241f1c0844cbdd872f7994de1162933434a7fe08c6c230d30ce947845a04d10cd2f5691f97d3eac832417de0ea1b04515ccc0651c469e379a31e528f26fa4a0e677332cbf652
1	\\x000000001846af72320ea1d0d80bac24	\\x000000001846af72320ea1d0d80bac24	83	\\x01000000001846af72320ea1d0d80bac2479eeae90c0ba583fb056839f0c28c127a9f0e96abd592edc89ac61f1892e13fd7dcbf814c72a701f041da72eba238508a225b36c26511d3af58dd53c29426618fdec11981bedee9018e026de8309d4de6764e91b52d3aa9e5897e2c60438d2b320999b876a7cf9181a73c42eb520ac61d60c94
\.
COPY keepfor.store (tenant, id, format, uid, wrapped_key) FROM stdin;
0	0	2	\\xcd65ad8b3be53f7a95f079639b7a8ac9	\\x0100000000000000000000000000000000468e09b25dd2f8ec78b9980124add875d5f1c4660a1440b2bd8c866fc5d00dfd68b77193e8a138c9f09b6c297d6af4f8ee1d2a576e0c8cec6a19b43c13c0ffca
\.
COPY keepfor.subjects (tenant, id, hash, kind, circle, identifier, erasure, erased_at_seq, belongs_to, only_requested, part_of, purpose, mac) FROM stdin;
1	\\x0000000001f4c2e87f56bea693a13d03	\\x88e6cd62ed0d9743d736451625a91d7a	cloud_user	\\x0000000001f4c2e87f56bea693a13d03	\\x010000000001f4c2e87f56bea693a13d038f417dc30234b246b919cbb869accc1ae99a650565af16710167d495aa70dd5236d17102476c	\N	\N	\N	\N	\N	\N	\\x67037f67653784422ec2a266ce718ec6
1	\\x0000000002f5050498d33da1c1e331b6	\\x15f9ed8d5a0faa58026916a541e7c675	person	\\x0000000002f5050498d33da1c1e331b6	\\x010000000002f5050498d33da1c1e331b6c9b20778b8325f93dcd1add79414c04f5a303094849c121043ac6596850485ff9779716faf2bddd077f90d862bb47fe9e4	\N	\N	\N	\N	\N	\N	\\xb3efe93d9e24b2533fb37aed9640352e
1	\\x00000000037faf4ea94f06c5e6fd8a14	\\xa64cd81297e5b809027bce44a47902cc	person	\\x00000000037faf4ea94f06c5e6fd8a14	\\x0100000000037faf4ea94f06c5e6fd8a14e81d2a30914da4f89fb3055400bb4f2c1d3856fa7fd01120ce23097ad9bac162a364e28c1021c1	\N	\N	\N	\N	\N	\N	\\x98634e2415e4642e4641021e1d856460
1	\\x0000000005d510988e40f20071ca1cea	\\x72c46d11b21210189aabfe0532d8b024	agent	\\x0000000005d510988e40f20071ca1cea	\\x010000000005d510988e40f20071ca1cea767791e455288cf39198d39b63f9982b67dd79dea1517918e5842649ca431e29852205c04ae8993c	\N	\N	\N	\N	\N	\N	\\x9a26866a9ce5ba43b94e1421640dafc0
1	\\x000000000834d3a4e1b10431493c960d	\\xe31806bd1c926a6e5306160a3db1e228	agent	\\x000000000834d3a4e1b10431493c960d	\\x01000000000834d3a4e1b10431493c960d7f29f3d0e83df523dd1f9d70f38c96b5798c66b98982d2f55d3f24e3c0ef252edf00ef7ce3811ae5	\N	\N	\N	\N	\N	\N	\\xe7eafcea5fc24902eb3dec11cdda451a
1	\\x000000000a1d599760e71f2206230d45	\\x05f8ddf8c3717fc87012af1b304867e5	agent	\\x000000000a1d599760e71f2206230d45	\\x01000000000a1d599760e71f2206230d4514e4be4631601ae827a1690360d4bc00313c50d571286e7d751664283609dfff5f4594da807ae413ee8a7000	\N	\N	\N	\N	\N	\N	\\x78073f30e6559d6fa4a1027ab2668480
1	\\x000000000f8ba962a3470330a38c3d7b	\\x301802bcdb145e8d68117a1300c8d04a	person	\\x0000000002f5050498d33da1c1e331b6	\\x01000000000f8ba962a3470330a38c3d7bdde2d25a8531d906bda25ce87804ce48681b20a6131a9c7a39954ddbc319e14b3f9f054afb5ad48b6fd20d	\N	\N	\N	\N	\N	\N	\\x9c2c74c4d35a39d5af1715c247d43bfb
1	\\x000000001361876ea14709ed17206357	\\x629192d8ff48163cffaf207faa00fed8	cloud_user	\\x000000001361876ea14709ed17206357	\\x01000000001361876ea14709ed17206357d84aaf120f6f5697ee8823d594b7a09493495f1e0183f4a3b30616087eea64fd4ff376752462	\N	\N	\N	\N	\N	\N	\\xe2892631fce17179293f7521371071c2
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x8c03145c3bdac1c7859b9141db5efbf6	person	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x010000000014e6121f7dd8e71ffc2b0d8e9523c687d03680047314c91d9599464039fdb9d41828bf32b2c58892958de217e3c0f1d985d2030fba46dbfeec22849125561b	\N	\N	\N	\N	\N	\N	\\x7ead365efff32c97874811532daf2f06
1	\\x000000001c54f68d42f807cec56af2e9	\\x371cbfd7919f1d49973274f1fa933c11	person	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x01000000001c54f68d42f807cec56af2e9b9782a70fa872f1d7a7732509cae75bbd0ffd8c8c5bd826fc132d0911395f26d6e6838002324a4508c4e3f	\N	\N	\N	\N	\N	\N	\\x5f9ceb1ec6286ff1ec38f5926560483b
1	\\x00000000253ef3e9ff6963de4ff299fd	\\xa54eda3208f03b689cda465be4b5d266	person	\\x00000000253ef3e9ff6963de4ff299fd	\\x0100000000253ef3e9ff6963de4ff299fd62815ee719451fb14e97306b6d825e3d8147cd507e5003f98eb8eaca5c3586bc417201cb8a71362506c008e3722cbc76af0a	\N	\N	\N	\N	\N	\N	\\xbff4b99d2e08e8923bd4c096edb45326
1	\\x000000002782524940e33d8789b2cca6	\\x76a1a9430b9d7c1eed6592e653d3dafe	person	\\x000000002782524940e33d8789b2cca6	\\x01000000002782524940e33d8789b2cca60927a48ebcb717c11ecd77c988c2fa1c503a11c1e96eee21c8af84d9a4b153115034bd669fe6a86f56d15a3866f640bfbade38	\N	\N	\N	\N	\N	\N	\\x7be45eb9eec17db9c123f925bbdfb828
1	\\x00000000296b573515754a4e93098cff	\\x502ee05eea39eb7c10c2f03d1139018a	person	\\x00000000296b573515754a4e93098cff	\\x0100000000296b573515754a4e93098cffd40cc0baa7520912965f17d2bb8fb486b52d4d14c894d5442d8e4a560f864b76f596b41501504d05819dbea6b5cec78bf27371	\\x00000000c744737545ec9c7a4eda802c	201	\N	\N	\N	\N	\\xe4a2f260e01330e2e75634933bf4d6cc
1	\\x000000002cb9ed8af3408262a2e489d3	\\xd0fdafc6a0607ca0ea8bb3ad7ee94ce9	person	\\x000000002cb9ed8af3408262a2e489d3	\\x01000000002cb9ed8af3408262a2e489d3bd4988394c51a5efcabe130cb2cd4631a5f3e8af6b1c68bc1d68f136bb918a95757dab8fe4dc3dd1d82b0a5378da1f05beb6	\N	\N	\N	\N	\N	\N	\\x5674b805179b397d6135676f30de1560
1	\\x000000002d40ead6320529a55578d31b	\\xdea680333ec0ac83ce0bcb790d680a92	person	\\x000000002d40ead6320529a55578d31b	\\x01000000002d40ead6320529a55578d31ba2b450ddfd9e67eabee8b60f79956b6e67ea50567f0200f4fddef4cebf7901cd65d975436e8a4a83154bc1f6124bb10fbf99	\N	\N	\N	\N	\N	\N	\\x8bef52ea7938f5b012c2054003344a4a
1	\\x000000002f7128fcf2ab9e6bbb4450f2	\\xfd269a51d87ca183c1baebc765d809dd	person	\\x000000002f7128fcf2ab9e6bbb4450f2	\\x01000000002f7128fcf2ab9e6bbb4450f2849869e585ff631a01baddd074bca89e2af290f3fecb1316ee4a450de9db9b3e373f3c8f660f85114b0ea9ce08a2fe9dddf197	\N	\N	\N	\N	\N	\N	\\xe2213536c9a1f11247f08f282b06fb87
1	\\x000000003131d7f21789a3c7df4d3409	\\xbd30b8f35a2d2056e054b5c1ea963c3a	person	\\x000000003131d7f21789a3c7df4d3409	\\x01000000003131d7f21789a3c7df4d3409566e37f9cd70418798ffab0f4a45782ad459d3e63d9073d60e1aed8c63021a164262a91e10f4c9e959557976824530b92b29	\N	\N	\N	\N	\N	\N	\\x0ad996585ec6b837b69617701c98b8fb
1	\\x0000000033796de21382c0ce8b2f35f1	\\x2ea0f98950b50e9f3777a0e8a32f0ec1	person	\\x0000000033796de21382c0ce8b2f35f1	\\x010000000033796de21382c0ce8b2f35f135c84f634bd271ab2deac60846872f77f45533ef5f12ba672dea6a09af6b39001f5d441486a4f6b2af7dc8c13ae78b87fc64	\N	\N	\N	\N	\N	\N	\\xbc0b17d55a70d691ccd1ca9f3d6d1538
1	\\x0000000035a40cbf828e92438a8ea682	\\x48f6fc2dabad41801bc4b687515924d4	person	\\x0000000035a40cbf828e92438a8ea682	\\x010000000035a40cbf828e92438a8ea682e16954d849923e01fb2c2b1e7368fcc8d0bb1e4a8d285f6859151d114732f8cfd9ed898527a9780363c13e12615bc679d075	\N	\N	\N	\N	\N	\N	\\xb93086ef45a5a1f30b48d31a04da66dd
1	\\x0000000037be44e12c641c71ce57d571	\\xeea2084f21781293e2a75a182b766800	person	\\x000000003ad62d4f2ae208267055a76d	\\x010000000037be44e12c641c71ce57d571db097bdf8df8e1942b7e0cd09753817c47674c25633dfdce15b670a06354f642478923534052f67f182f03	\N	\N	\\x000000003ad62d4f2ae208267055a76d	\N	\N	\N	\\x7fd9303a44bfd437201044e40de83abb
1	\\x000000003ad62d4f2ae208267055a76d	\\x265eee9b7044ed8047ee6090b7aca9e9	person	\\x000000003ad62d4f2ae208267055a76d	\\x01000000003ad62d4f2ae208267055a76d21a0a09f034532e72a43a5046f7c77924511b5647af8434f9baf8f1472aa2f4fae8c9eb26ddad353ee08edcb89679a5c5e3e	\N	\N	\N	\N	\N	\N	\\x3c089fd26f41d1be4558179eec6c6f83
\.
COPY keepfor.sweeps (tenant, id, trusted_at, leased_to, leased_until, swept_at) FROM stdin;
0	0	1893672000000000	\N	\N	1893672000000000
\.
COPY keepfor.tenants (tenant, number, name, uid, created_at) FROM stdin;
0	1	default	\\x6c86cca81c5dea2608b134888cbb80f702	1893499200000000
0	2	other	\\x32bcc00eaeb4db154ddb400cef9cbdf402	1893672000000000
\.
COPY keepfor.tree_subjects (tenant, subject, tree, running) FROM stdin;
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000006f5b4fa51c5c731d28d4f4f	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000075799c2e7b53a105e2898f7	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000000999eb9cd276e7fd3d98d7ba	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000000be6439160a4c4286346aeb7	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x000000000e1618c596f94eb554c8fc29	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000109869059d96a84065297213	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x00000000116db954055b89cde3292570	\N
1	\\x0000000002f5050498d33da1c1e331b6	\\x0000000012a38542dcb32637ce5bf703	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x0000000004e462f0c5802cdf26ad509b	1
1	\\x0000000005d510988e40f20071ca1cea	\\x0000000006f5b4fa51c5c731d28d4f4f	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000000be6439160a4c4286346aeb7	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000000e1618c596f94eb554c8fc29	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x00000000109869059d96a84065297213	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x00000000116db954055b89cde3292570	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x00000000150fd995ea3c2436355d97e3	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000001846af72320ea1d0d80bac24	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000001b1a480d2a3f87589e60ed7d	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000001d47fd9900f80cdc491e29c6	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000001ece16809318d82070057497	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x0000000024f5f1e0ac13167cda6d18ff	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000002627c064706ebe76ba43f5ed	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x0000000028a57cc02deb30a00d752489	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000002a076d7892e67649babc5a93	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000002e739e30fde32916fc30a92b	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x0000000030ffc36c437a80043c6e28bc	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000003664d0a77912af08e6b8ed97	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x000000003824ad1ff5f877e7be6e0cf8	\N
1	\\x0000000005d510988e40f20071ca1cea	\\x00000000390cdcd735ed5e05bc63528c	\N
1	\\x000000000834d3a4e1b10431493c960d	\\x00000000075799c2e7b53a105e2898f7	\N
1	\\x000000000834d3a4e1b10431493c960d	\\x00000000169dceb5badf3c22ba18f4b5	\N
1	\\x000000000a1d599760e71f2206230d45	\\x000000000999eb9cd276e7fd3d98d7ba	\N
1	\\x000000000a1d599760e71f2206230d45	\\x00000000170d99006ccf50ae2d636db7	\N
1	\\x000000000f8ba962a3470330a38c3d7b	\\x000000000e1618c596f94eb554c8fc29	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000150fd995ea3c2436355d97e3	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000169dceb5badf3c22ba18f4b5	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x00000000170d99006ccf50ae2d636db7	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001846af72320ea1d0d80bac24	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001b1a480d2a3f87589e60ed7d	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001d47fd9900f80cdc491e29c6	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001ece16809318d82070057497	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001f31ebc3ee3a3864bc193752	\N
1	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000002a076d7892e67649babc5a93	\N
1	\\x000000001c54f68d42f807cec56af2e9	\\x000000001b1a480d2a3f87589e60ed7d	\N
1	\\x00000000253ef3e9ff6963de4ff299fd	\\x0000000024f5f1e0ac13167cda6d18ff	\N
1	\\x000000002782524940e33d8789b2cca6	\\x000000002627c064706ebe76ba43f5ed	\N
1	\\x00000000296b573515754a4e93098cff	\\x0000000028a57cc02deb30a00d752489	\N
1	\\x000000002cb9ed8af3408262a2e489d3	\\x000000003824ad1ff5f877e7be6e0cf8	\N
1	\\x000000002d40ead6320529a55578d31b	\\x00000000390cdcd735ed5e05bc63528c	\N
1	\\x000000002f7128fcf2ab9e6bbb4450f2	\\x000000002e739e30fde32916fc30a92b	\N
1	\\x000000003131d7f21789a3c7df4d3409	\\x0000000030ffc36c437a80043c6e28bc	\N
1	\\x0000000037be44e12c641c71ce57d571	\\x000000003664d0a77912af08e6b8ed97	\N
\.
COPY keepfor.trees (tenant, id, state, purpose, agents, people, aliases, tags, agent_subjects, started_at, open_jobs, has_copy, conversation, labels, due, root_people, root_unknown, sourced_at, lost_source, shredded, joined_after, mac) FROM stdin;
1	\\x0000000004e462f0c5802cdf26ad509b	running	support	["helper"]	\\x	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	1	0	\N	\N	1896264000000000	\N	\N	100	\N	\N	\N	\\xbb8e11c2eadb98b90f0c94d2bfe65407
1	\\x0000000006f5b4fa51c5c731d28d4f4f	closed	support	["helper"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\\x010000000006f5b4fa51c5c731d28d4f4f59cabf1c116ce61ae8d49dc4afce4f49442e6764f49c6bfc4b20ac5d99d2678fccc71664bfcd191436cdf54cc2	1925208000000000	\N	\N	\N	\N	\N	\N	\\x387a91b98ba90a6146f7a38bba15a616
1	\\x00000000075799c2e7b53a105e2898f7	closed	credit	["scorer"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x000000000834d3a4e1b10431493c960d	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x77b9359a1fc77ea65e2a4138656c9d9c
1	\\x000000000999eb9cd276e7fd3d98d7ba	closed	billing	["bookkeeper"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x000000000a1d599760e71f2206230d45	1893672000000000	0	1	\N	\N	2115028800000000	\N	\N	\N	\N	\N	\N	\\x825c4dea8f577d1063154f8257558a21
1	\\x000000000be6439160a4c4286346aeb7	closed	support	["helper"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xf27e516c36821b3b93618803d70cfd0c
1	\\x000000000e1618c596f94eb554c8fc29	closed	support	["helper"]	\\x0000000002f5050498d33da1c1e331b6000000000f8ba962a3470330a38c3d7b	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x77ec291b928349bb280e449599bca96b
1	\\x00000000109869059d96a84065297213	closed	support	["helper"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xddc357aaec025ec938d6b66dacea4cb2
1	\\x00000000116db954055b89cde3292570	closed	support	["helper"]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\\x000000002e80946370e0268d520edd73	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x2684e7c455c6a6c5751abfbb4791b43e
1	\\x0000000012a38542dcb32637ce5bf703	swept	\N	[]	\\x0000000002f5050498d33da1c1e331b6	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\xc9680f495c86ab1a559e18bd143a8fda
1	\\x00000000150fd995ea3c2436355d97e3	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\\x0100000000150fd995ea3c2436355d97e3d0a4a8d6139adfe0d2be145985b9a8fe1672cd5ce325a90c7a2c7a681e70799447bbd6c382ac1c99005cc6654f	1925208000000000	\N	\N	\N	\N	\N	\N	\\xe0fcd7e9d0e16c2ac863a4e98477db57
1	\\x00000000169dceb5badf3c22ba18f4b5	closed	credit	["scorer"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x000000000834d3a4e1b10431493c960d	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x56365c028500d6fbedfc087741794f3d
1	\\x00000000170d99006ccf50ae2d636db7	closed	billing	["bookkeeper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x000000000a1d599760e71f2206230d45	1893672000000000	0	1	\N	\N	2115028800000000	\N	\N	\N	\N	\N	\N	\\x6dbd05e51ab7d165c697952d8d68e166
1	\\x000000001846af72320ea1d0d80bac24	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x196d05dd172fc146ad71cc4fa0bcc879
1	\\x000000001b1a480d2a3f87589e60ed7d	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e000000001c54f68d42f807cec56af2e9	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x11a7845de113eeff0cea61ab6eea6c4e
1	\\x000000001d47fd9900f80cdc491e29c6	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xa703413ad9350faac130f1e803c7c77d
1	\\x000000001ece16809318d82070057497	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\\x000000006a29762a1b73b9f1965be1b7	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x09491e97e1cdf98739235fb59cf84752
1	\\x000000001f31ebc3ee3a3864bc193752	swept	\N	[]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\xb5343b2f87e8d83ea2a7174b587401ee
1	\\x0000000024f5f1e0ac13167cda6d18ff	closed	support	["helper"]	\\x00000000253ef3e9ff6963de4ff299fd	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x13591d448ba8f58a95cd8cd71cdbbe22
1	\\x000000002627c064706ebe76ba43f5ed	closed	support	["helper"]	\\x000000002782524940e33d8789b2cca6	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x92bcfd714006a9bd9a883499f5b30e94
1	\\x0000000028a57cc02deb30a00d752489	closed	support	["helper"]	\\x00000000296b573515754a4e93098cff	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\x05be1974bee54b3d82d16d790d8468ff
1	\\x000000002a076d7892e67649babc5a93	closed	support	["helper"]	\\x0000000014e6121f7dd8e71ffc2b0d8e	\\x000000001c54f68d42f807cec56af2e9	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x596f7f9b6320305f71a79354d22805ba
1	\\x000000002e739e30fde32916fc30a92b	closed	support	["helper"]	\\x000000002f7128fcf2ab9e6bbb4450f2	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x5d26688b3ed3c35e9e67bf47041dc6ee
1	\\x0000000030ffc36c437a80043c6e28bc	closed	support	["helper"]	\\x000000003131d7f21789a3c7df4d3409	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x1823dae9bd9c917e4c100a6ef959cda4
1	\\x000000003664d0a77912af08e6b8ed97	closed	support	["helper"]	\\x0000000037be44e12c641c71ce57d571	\\x	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x62fc4d7b70ec99a26a6f0a0943fa0937
1	\\x000000003824ad1ff5f877e7be6e0cf8	closed	support	["helper"]	\\x000000002cb9ed8af3408262a2e489d3	\\x000000002d40ead6320529a55578d31b	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xe9a4f0cbb4567df28a89c1404434a0e0
1	\\x00000000390cdcd735ed5e05bc63528c	closed	support	["helper"]	\\x000000002d40ead6320529a55578d31b	\\x000000002cb9ed8af3408262a2e489d3	\\x	\\x0000000005d510988e40f20071ca1cea	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x9d5bdd4aa6d43fcb877c1bad5b6f47b0
\.
COPY keepfor.versions (tenant, seq, record, number, kind, state, scope, written_at, ends, due, tree, agent, import_hash, body, sourced_at, writer_people, written_for, unembedded, mac) FROM stdin;
1	11	\\x000000000b0590790e97bd3cdada1411	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000006f5b4fa51c5c731d28d4f4f	helper	\N	\\x010000000006f5b4fa51c5c731d28d4f4f4842080114f5d422573a5db85f8c98179a2e25fd7d9d08333d9d11d733ca34e12e49c26c496b4623610989a29f50ac1703a2d86698a891d845d6d43ff8f9de648a2ded89aa6c500a4c695f55afb98a861b08b2bd90509e5a94b0db12accd96d4e1161d2cd25d67ca31f71058ddb4065124d1e28815e2aa1d0b4522eb02443c1beb36009b86c3	\N	\N	\N	\N	\\xbbd4792faa98edbda80e5790f9444135
1	24	\\x00000000187769104c3df5c225623cf0	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7f50d8c10193e1b55f079a27e8118214ec2f2492ea36037a80fff8ecc3a86f37914e63d77407737365a91614529d2178ae3f64dbcc081e6755e79480e31c73db64c9cca2b6bbe798e9a56ec	\N	\N	\N	\N	\\x9bb0e32034554692f00c5a6dda88bb0a
1	25	\\x0000000019f435050fcdc02e3eabbb4c	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7304392460917dbdb0d6a0392a8adbf9e445a4cb1229518cf4d6e745a39f27305dd7fe5c658816e80fccd1e29e0ef550e91db6f819c3716abcee32a5cbd87cec338afa4cfbb69a034fd0be6	\N	\N	\N	\N	\\x1f3f9c70e55aff880ac5d794910151e5
1	26	\\x000000001af07253e057da159dbe8dcc	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb70a576077e17ad28f0d447daa4e48f658e1cf8b1650eef2ee84ce48296a9ef0c962e3005b1994c569f637c6875928687c2f18123ee83d057be519fe57651792af537aeb3793d1919851d7bd	\N	\N	\N	\N	\\xaf04153d168f83d72cad8e628d071801
1	27	\\x000000001b5fb3d25ab11ce7549bb395	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7afab922aa5d4c640da1c1d7ec94a1198e14718b589a904a4e526808f8875303d6c92085b508c30de8a7da024eacacd5c85d5a9e15990aab5dacbeee0181d2d101678de3cd957bf2a5073aa	\N	\N	\N	\N	\\x29c85d35a68f6456a0b9c045c5bac4ac
1	28	\\x000000001c76b8c3489dfc59dae0f2c2	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7afd18ac0f9500e3c99210d24ee0c6827eed82012a390c3af3b8e708792d24d1ad5b9d13f8d5dd71884d5b0814969a42ec96889080bed74963675c97e93b259403bc165e8a1340ba002ca57	\N	\N	\N	\N	\\x52db354d4bf7e66bf544d75f7a3012e9
1	29	\\x000000001d6cc11406e8ea4197f43510	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7f0c33753f3ef9a3d8c8c45608b2a4ad5c6624c2e916686c3dc239756c3d1f8ceade7e3a6a07162e0b886aa8bee65759527cc2119663048329b56659002a704911a07d72bf29b87e12aa49e	\N	\N	\N	\N	\\x16ee268259f38df57a9982324366c6f5
1	30	\\x000000001eeb60c28fcd4dcf58e38d5e	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb70286f5d7d9ca07bb79b756d41f6745b2adea22fd655646cc46dbe3f6c364e98eed4a34ef9bec2f5a7a909cf4c410cf84d1d42ce42744ca8459303826b511152845751172924abe08217720	\N	\N	\N	\N	\\x9d3ded4fdcfa7652a44e0615cabf81cb
1	31	\\x000000001fba266a541f00b09bce4598	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb71c79456de1fbafa53c91ce9c9e85d7be173101e7e16a799060b43fb2f1cf52db214c74e5887041085c73088917adc328dcdc6ad976858fe9a46629e4facb7c98309b405ded6e00d6fa7bcf	\N	\N	\N	\N	\\x7879f49ae0ae1db5c0ab53643b7e21f5
1	32	\\x00000000205d4e300e9fa274f7935a3a	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7107de55b8c50f614d8b4977bdbb45d64f521fe849391db35da6543c83f6099eb462245349893c19a2feb65f385f41bf16aa664560a6323e5a396afa0c27b891b5aaffbb6547928b6fbb112	\N	\N	\N	\N	\\x90230d035672e170caa6857b17e49373
1	33	\\x0000000021b4c3d101a2fdb96f4c1b66	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7f02781de7569eb2c6583f5f64c646c91c362fa9a7569f41a115b4c0966347200e3b9088d27db87df16a3d90dedf5b15879ecd4ab6d530b67b4b8bab36ea05c690db2f9c63c8d4a15ed92f7	\N	\N	\N	\N	\\xbbcb9936b556b7d829f2655db2a271d8
1	34	\\x0000000022ec192e5d9b810337987924	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7c079570d9ea5d41ddc6208bd7b84d69861605fb178d38d080d8cc90355494dfa9955a0ca7a1ccaa33492ab0394585674cdbdcc3f75385841d1431ed1a972ce3d33ea1650ffeee2293dee21	\N	\N	\N	\N	\\x56fec794dc436d4865710fe3eaa7e582
1	35	\\x00000000233160e80ee83f47c61a4b0f	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7cc4e9368de083b1c31aaf9da40624b0e1bfbf1f53389dd88be1622fb38b4e33d3667ea801840f1f33c24cdae2739e24e8bcede9ca81cb94c95b6bfc1c81f55bb07d3e64985043621e44e2e	\N	\N	\N	\N	\\x854abdee4428205e175e4b56c600d44e
1	36	\\x00000000245bf625d1f4bf9400a7917d	1	person	accepted	\N	1893672000000000	1901448000000000	1898856000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7a5c27cd71830aa054fd4b6941988702783e3782c83248ed7df4cda0f7316a7aca1f4f34b6597362ab88e6030dcfb86c52b71b51ac762adefd41df336c707caac0a687737b0083ff953486c0f8a8199addd	\N	\N	\N	\N	\\xceccc604e720e3ab053c585e55af2b0c
1	38	\\x00000000245bf625d1f4bf9400a7917d	2	person	accepted	\N	1893672000000000	1898856000000000	1898856000000000	\\x000000000be6439160a4c4286346aeb7	helper	\N	\\x01000000000be6439160a4c4286346aeb7e68730b37ef085be02b9a9658385e7f5604dbe9df69a0d702c5107b6a5fa33226c5656e997505487c4f0b5779b2295e3c067f13107e0a2c2b2d3c0a59153b68b7c294f66a1fa1c5ec36a47c09665b640ac8225c7fc97ce2caa78821fb58b2b15bff8bd024d	\N	\N	\N	\N	\\x28fffe2e69ff3229a89d129d8141565c
1	42	\\x000000002a928db88ca055dc9709c6fd	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000e1618c596f94eb554c8fc29	helper	\N	\\x01000000000e1618c596f94eb554c8fc29ed34de14f8d1d7d74fa70a4c6b61fb8ab37e0f5a08db04542507b92a529ea3789aa391dc975f4328f6858c834c1d74f2e527e3fde02a341b7193d236b6d1b61b79c31081345b77b4385f0c01732dbf7765abc16e	\N	\N	\N	\N	\\xf861a5ee6047c7bcecfb40c8f23a253c
1	44	\\x000000002c0445cfdc54b662217b04a4	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000109869059d96a84065297213	helper	\\x78a2f2ef358f5632432f6af487541d14	\\x0100000000109869059d96a840652972132cbcfcbe081ccd5584361eeff428851b9596741d6c56cc4013930a0e76cfdb70eebea3e1eeca742bc5759eb017402a939c2323822bfe6df9d1a5219d05e52862f8e85cb7e846990c895cdc0a7b08e9	\N	\N	\N	\N	\\x49c5efb53d92645eb3f1f6c03a73f382
1	51	\\x000000003304d84144592970d9e49dbe	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000116db954055b89cde3292570	helper	\N	\\x0100000000116db954055b89cde3292570370e06841926e17ac38df627f6e891d1e6abc3add616c935fcba626bd11d915519fb62cca136120c752a102a5f81cc6bc7d77b7e032c0bddb4fabcc1b8ad9902e29cd8939637139053adbb2cafa4f56d49a5c77a	\N	\N	\N	\N	\\x066fb652181d03c29cb8e8997ff346a6
1	52	\\x00000000348beab663f8347d50d57874	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x0000000012a38542dcb32637ce5bf703	\N	\N	\\x010000000012a38542dcb32637ce5bf703c2feb18270730f6fc7ecfc3b6a3151a4e461d5f19bd034b207f683b2b918604bb4963a1f5b759d91f21edcac5359e83f124da66510978b2bca9df74e8af85b364dc23b7189e0e95d2b1d48fcd569a7740d9f10af7a1937b275e5e9fcb077c04cd336bdb920e9	\N	\N	\N	\N	\\x8d6a80cfb20f95092424658ea98c217d
1	71	\\x000000004775631156a1bf834eec6c85	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000150fd995ea3c2436355d97e3	helper	\N	\\x0100000000150fd995ea3c2436355d97e33dae6c1b92b37bb13f621d96735a10bd5aca9e846703e87a473167258d6bd0bf5b1304cbbf5b134b217f32ae67ea5d7ec478f0de63c54703fc3853056255bb6f17182c71bc81afc4661347fd419ee402229b166d45546c93700e804d83aa20e6c5fb4a75a9a9dbf28103680ba8633d156d85e8781ffc0aafc495da30849d7501112546c16e22	\N	\N	\N	\N	\\x2def86c36e768f5f1684a9f846953cf7
1	84	\\x000000005461e5d509ecd1856641dd96	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24ab87fc994a2946eb3fc718b1d8c2cc2ea588ecae2bc3da7c023694dc9bd47ec3075702539c1ae47f0589714eb54da0389e31f999c4d42d6e465b5df42a6e354fd4233c6364a69345463fd3	\N	\N	\N	\N	\\xe11f7123c789abd5bf9193900d8c7277
1	85	\\x0000000055401054f0531df3d473e3a3	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24717653e1b705f0da7ee30ef9250b66a06d0f08aded99fd6e1f482fff2a65e1de044ec9b5f35ecc9beddbb4e4b3494da0420aefadfdae7277a17401359eb278cde5449e3fc8440c3443f2d6	\N	\N	\N	\N	\\x9b7ff1e8ac631e87a51e6c21143bfeaa
1	86	\\x00000000565b06251791118057a99624	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24bd903aca61cbb5b41cf1e41addc326f5d16d58286fb0052b63210121237f7b55d5592c78224120b29bb3008de6824fdec68abd12b7d2c86c86405bae2dda02c393408ce51f628856cb2b58	\N	\N	\N	\N	\\xe1dc978a35e72a83483f419c9a6aa252
1	87	\\x0000000057fb5b693f56a9089ef2c5bf	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac246f9589a3ccbc1205d231aebfbf9caa76fd380b3968492b7e3bb3c65cbfb2456bb09a147e38d8f9e7f1ed833d6c69548db25c15b2c09ff2b5246db9e6b0c47b0fdde137103b8f8ecdd82976	\N	\N	\N	\N	\\x4300f53bd7c1b421e3dd291e5d7d178b
1	88	\\x00000000584d5ea02a12c92a51a459c0	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac249e33b3261e59a2ba674b4b8ef1defecd94c370de9b08478f8e390a9759ba9c1bd55661ca7380eb7ca3134b9fd97efeceef225b08eb8843ff0eda2b3b882d0e06849afae6148349390aadd3	\N	\N	\N	\N	\\xcc5f2a0d12147b77e8f505b12107dbdd
1	89	\\x0000000059d44811c4351b3c98263cd2	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac2413c5f955773e0e127899a29b78abd4784b690b1928d7cb56563642ca599b5a0998df8a7a15add7bc3494553a04c5e9d001e0e72a15c0b64b7b1a7a7eb5fae4ea866c9af5ef7353c26f79ea	\N	\N	\N	\N	\\x4749f350327ca7833ad731e78d33f9a4
1	90	\\x000000005ac1853d11b073e32ddb3e12	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24665248ca66264e738f14b9ac83dd61627e77b9ad7f139b52a579bee1bcee5582132ffcad5b7fb7eb5df62d554357480267591d136f919b45127c92500cd6f52f9dc70e5d018b00fa8a6f6a	\N	\N	\N	\N	\\x0dad626e4dec5f96a9d176bb12c246a3
1	91	\\x000000005b78331a543e60d515b016d0	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac248e8adfb4ce5a3d2be3aad3df521c631b9530c9ce427c154b86d3bc34215cf705ebc8238f2d38f25ed866b556c04f1ac38e5cace0b4ed6b928013be42722db71253289db78740a3f72b8671	\N	\N	\N	\N	\\x65b28dcc6133d84e9b053c6bd9622221
1	92	\\x000000005c59f6d9fb582bd2348d14a5	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24724896df8099ee6651208fa03a42e97fd483e4a5387438548901d6c2a761946ac0f30122379d48bae2fdc2f0d859568b07255cb4413d3c0a70d315993c1fb10ed51a3c24e8fea14b5a3cff	\N	\N	\N	\N	\\x7f16e5407dfebf5f940d86e9b242e2bc
1	93	\\x000000005d3369c88e5b1a82619cec44	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac2441142912d9ff2187169ff60a631ac93545b68852386ce937b5afea08ee9d15ed59feb855667e537d66d48aae379ed0166483d177cc8a688127a3d55fda7c11d8642a9c88ab7f8682ae7bd7	\N	\N	\N	\N	\\x66fb05621ec48fa250731d317f34f987
1	94	\\x000000005e2df7cae619577aee9586f2	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac245520cd592a61558c6a75125f8d70c0d6f0dd36fb0fa644472ce193afaeab3c073fd69f1d8de007a12704a91f486ba00b65ef2d5b9a398a6fb694fa615696bafcd9f3710c8a1df2b717e9b2	\N	\N	\N	\N	\\x25fe342321dd8c4c10abb06cc9c9b261
1	95	\\x000000005f1c2143aabf6fb72d8bc7f1	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac24e02743bec786267bed2a52e54ccb9b1733af0bb44012fa2fb32bf08e28dd8bbfdd5e4a6f3cedefec0c7d97981f3366ae80c5b223a4affd723d6e0e2c54aed5d296bf4c422252838853abf4	\N	\N	\N	\N	\\x6d2036794d9f34f6869c0a92bef601d2
1	96	\\x000000006013c16c5ed71e65418b5248	1	person	accepted	\N	1893672000000000	1901448000000000	1898856000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac2448cdf126c620d185e8f4ce26fd581488bc44485cbb9df11832bf2974c4e9929c0ccab7f7d3ca7bc9dae0b82e4283730a6735e91cd9eb849f6af1c072a45c6cabb51ab9d9725d804a84164b6f7098a4e6cc	\N	\N	\N	\N	\\x6d8241d1e50be654970ea4d2456b158b
1	98	\\x000000006013c16c5ed71e65418b5248	2	person	accepted	\N	1893672000000000	1898856000000000	1898856000000000	\\x000000001846af72320ea1d0d80bac24	helper	\N	\\x01000000001846af72320ea1d0d80bac240f79a4b5a635be03fbb2e2579535960b07cb6296fab15789d246893c90758d4cfc15f53b716eed4cc873d0cb89b572fd4ecabe17d7bc0340e712f7ab05882b944eb8bef3268d8e2b3b36d9c6f0f6c863e925bff03aa4d4b76f7f0d2af27a73fd84beb1d76d	\N	\N	\N	\N	\\xca26f1aea85347a15a3150823c59e060
1	102	\\x00000000663a5f8182d6549f93bb4b40	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001b1a480d2a3f87589e60ed7d	helper	\N	\\x01000000001b1a480d2a3f87589e60ed7d2610f7bad2726360749433968fe6090715cb6b0becf5a7268b023bcb9968a748ed779d6b0ceb855b533035322403b1bc311cab8ae74135a32c5f633ab1d953e8dbbd858a8553ec86e0e54a93f6d83115d189ff73	\N	\N	\N	\N	\\xa9ef3f3cc5cfcf1e07622446e9f69ed2
1	104	\\x0000000068ec42ab34315e0ac4892b08	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001d47fd9900f80cdc491e29c6	helper	\\x041aa7ba3fa0d6cf0a9eb99e3f8ff7eb	\\x01000000001d47fd9900f80cdc491e29c62bfdc59d0f658dae28f1f9755018caa73b11b5fa0af3e2ee8e82f9f9fc125d394bc99a68b22fb30d88af430d9be18d4dd1237d9692fc2b502c3db2138bae326cb4d1365c21f3a5cee2e99b0bb8d6b8	\N	\N	\N	\N	\\x3ef415e11944404796604d6b0c58115f
1	111	\\x000000006f907b462ef9f96cc768a217	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001ece16809318d82070057497	helper	\N	\\x01000000001ece16809318d820700574975874e8b1ba02d2e9b75090ae34c8f02bf7d6241eeb5fe9efc02a22a6365d4231afdaf195cd3e0f490e073f273a1496538fb8416c6e2afb0a1c93c1401c38b2facad8aa2eb75411cb1707363a835ff74e779e999e	\N	\N	\N	\N	\\x7635a02aa051b89d90f16b0ec4338314
1	112	\\x000000007082114db8e8f98d04fc7898	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x000000001f31ebc3ee3a3864bc193752	\N	\N	\\x01000000001f31ebc3ee3a3864bc1937522ebe8724b6682ad65234d6e2d82eae9371401d92b3efb6e4ad0f257a4a98c1242f3ef9a018c4338f6af2e205d7452af0fea01915a4a1cd548bc7b455d27eee1d8ea37990afa072bc5d1d5d5800aa7805927c257b194fe14cb3187e07903013a422bee76085d9	\N	\N	\N	\N	\\x7e4cc529000befb75a9ec706900ba1cf
1	136	\\x0000000088e83002423346423ff38188	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000024f5f1e0ac13167cda6d18ff	helper	\N	\\x010000000024f5f1e0ac13167cda6d18ff2b18fd513f085c4609db463584e20ce7a9d6cb9118c73fc7857b54cd2e6bb75563d45d5004e123e4f6f4a6952807c502292bde95d72586dcd0c168592438ed5139302d1ead7df0d6b674477c59e716dacd06cfcf336703dc665f8a918f6459a2	\N	\N	\N	\N	\\xc42a51e39dcdf7e9c107c54d812c6a33
1	139	\\x000000008b3d5b216d8c974a13c309a7	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000002627c064706ebe76ba43f5ed	helper	\N	\\x01000000002627c064706ebe76ba43f5ed6c1ba9aab8be24d88294335ede7f904577d8e4a068058ccf96d88b7a7efa6e80ea4e453209e4202d7a4dd3615851c68d7f068988aa9a76f4edb542bd096abbbebbaadcb1c558eb3b484a1cd6fad74a11829bb19cfcafa408a97b1205127bde3aa6	\N	\N	\N	\N	\\xcdbfb59dc0884f51597135b3f827b957
1	142	\\x000000008ec51071eb38e26101b17ad0	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000028a57cc02deb30a00d752489	helper	\N	\\x010000000028a57cc02deb30a00d75248944addbd01c53ad132aec55719cf06cb710cab590e60aaa8aec587c9af817f80f159a2494b7843adc9c780e45e832a04f25105e1de2b16a5061c0b22e68db896154f2ecdfef8c9743f4601aa786ed9c2e41dcf830dedaac296e13cac3a2bb8981d3	\N	\N	\N	\N	\\xa002b6e6bab8f52c68439d4c9bb6dbf5
1	162	\\x00000000a2d7b1131c4449752fd06d79	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000003664d0a77912af08e6b8ed97	helper	\N	\\x01000000003664d0a77912af08e6b8ed97658806e19b38998ca46dc0ce8b54f1c60afa027750907cfcf322b63e48f26b1d9f0334a1f80afc969d3f7ff99f869cab1470c79e7d997c648e4a34e21802e27edb132395165695b70424a49c2e6915678232a7f40f302f481c	\N	\N	\N	\N	\\x093f13f8bd552f458f77b9e03a7815ed
1	165	\\x00000000a583fea1e01b3fc6bc9c450f	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000003824ad1ff5f877e7be6e0cf8	helper	\N	\\x01000000003824ad1ff5f877e7be6e0cf8a95db8423038e631dfba24c51947f5b0656d6bea7a57c480f499eb77efe245d81b345b1208b27367a5a1cb6727e1929e840d34b8587a75043cfaf8e682cb482bc6620a8c2b9bb3e5bae0f33537fcb42060de00f04954089857c3e69d81a03da6	\N	\N	\N	\N	\\xd3968db63db43a50158977b857ff09f3
1	168	\\x692ab1dbe2f406f2f54aa93e420a068c	2	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000390cdcd735ed5e05bc63528c	helper	\N	\\x0100000000390cdcd735ed5e05bc63528ced55b8949ede39a1e0b8d119f4b459f14745f75d24df469cc7ec317c45615c6bbdc9cfb0cb517f940ba6c2f0389e8f57a1ab66bd75238c81c3a75d53029929b8399ad72ba6ef7643c3102e5e5863dd3e00647391fe152ab5b985dd3676069bdf	\N	\N	\N	\N	\\xf05bf91c278a024e5aa61b6a8e505cb0
1	174	\\x00000000998371465354d1371011b7e4	2	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000030ffc36c437a80043c6e28bc	helper	\N	\\x010000000030ffc36c437a80043c6e28bccde47fdc12ed743fdc42e2cf1438dbf3540fea0695e6d418b30448b130b5efcbca7cdc61dcfe40e3ac4fd263c3e0d52d37199124456d2eb71cfdeb2db285d003e23383b5a9f0816352151f7797d199c533ba23	\N	\N	\N	\N	\\xd5197c5a5c73b2fe14995cda7be0a1be
\.
ALTER TABLE ONLY keepfor._format
    ADD CONSTRAINT _format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY keepfor._locks
    ADD CONSTRAINT _locks_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY keepfor.amendments
    ADD CONSTRAINT amendments_pkey PRIMARY KEY (tenant, number);
ALTER TABLE ONLY keepfor.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.audit_checkpoints
    ADD CONSTRAINT audit_checkpoints_pkey PRIMARY KEY (tenant, seq);
ALTER TABLE ONLY keepfor.audit_gaps
    ADD CONSTRAINT audit_gaps_pkey PRIMARY KEY (tenant, first);
ALTER TABLE ONLY keepfor.audit_index
    ADD CONSTRAINT audit_index_pkey PRIMARY KEY (tenant, target, seq);
ALTER TABLE ONLY keepfor.audit_logs
    ADD CONSTRAINT audit_logs_pkey PRIMARY KEY (tenant, number);
ALTER TABLE ONLY keepfor.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (tenant, seq);
ALTER TABLE ONLY keepfor.audit_set_index
    ADD CONSTRAINT audit_set_index_pkey PRIMARY KEY (tenant, target, set);
ALTER TABLE ONLY keepfor.audit_sets
    ADD CONSTRAINT audit_sets_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.audit_tiles
    ADD CONSTRAINT audit_tiles_pkey PRIMARY KEY (tenant, level, number);
ALTER TABLE ONLY keepfor.backlog
    ADD CONSTRAINT backlog_pkey PRIMARY KEY (tenant, target, kind, tree);
ALTER TABLE ONLY keepfor.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (tenant, tree, name);
ALTER TABLE ONLY keepfor.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.consents
    ADD CONSTRAINT consents_pkey PRIMARY KEY (tenant, hash, id);
ALTER TABLE ONLY keepfor.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.contests
    ADD CONSTRAINT contests_pkey PRIMARY KEY (tenant, tree, job, id);
ALTER TABLE ONLY keepfor.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (tenant, name);
ALTER TABLE ONLY keepfor.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (tenant, tree, job);
ALTER TABLE ONLY keepfor.erased_subjects
    ADD CONSTRAINT erased_subjects_pkey PRIMARY KEY (tenant, hash, erasure);
ALTER TABLE ONLY keepfor.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.flagged_sources
    ADD CONSTRAINT flagged_sources_pkey PRIMARY KEY (tenant, tree, subject);
ALTER TABLE ONLY keepfor.held_copies
    ADD CONSTRAINT held_copies_pkey PRIMARY KEY (tenant, tree);
ALTER TABLE ONLY keepfor.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.host_references
    ADD CONSTRAINT host_references_pkey PRIMARY KEY (tenant, tree, hash);
ALTER TABLE ONLY keepfor.imported_items
    ADD CONSTRAINT imported_items_pkey PRIMARY KEY (tenant, identity);
ALTER TABLE ONLY keepfor.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (tenant, slot);
ALTER TABLE ONLY keepfor.ledger_lines
    ADD CONSTRAINT ledger_lines_pkey PRIMARY KEY (tenant, seq);
ALTER TABLE ONLY keepfor.ledger_marks
    ADD CONSTRAINT ledger_marks_pkey PRIMARY KEY (tenant, ledger);
ALTER TABLE ONLY keepfor.ledgerless_hosts
    ADD CONSTRAINT ledgerless_hosts_pkey PRIMARY KEY (tenant, host);
ALTER TABLE ONLY keepfor.ledgers
    ADD CONSTRAINT ledgers_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (tenant, conversation, number);
ALTER TABLE ONLY keepfor.parked_ledger_lines
    ADD CONSTRAINT parked_ledger_lines_pkey PRIMARY KEY (tenant, tenant_uid, id);
ALTER TABLE ONLY keepfor.pending_deletions
    ADD CONSTRAINT pending_deletions_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.policy_stamps
    ADD CONSTRAINT policy_stamps_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.record_changes
    ADD CONSTRAINT record_changes_pkey PRIMARY KEY (tenant, number);
ALTER TABLE ONLY keepfor.record_groups
    ADD CONSTRAINT record_groups_pkey PRIMARY KEY (tenant, subject, partition);
ALTER TABLE ONLY keepfor.record_references
    ADD CONSTRAINT record_references_pkey PRIMARY KEY (tenant, record, hash);
ALTER TABLE ONLY keepfor.record_subjects
    ADD CONSTRAINT record_subjects_pkey PRIMARY KEY (tenant, subject, record);
ALTER TABLE ONLY keepfor.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.resource_versions
    ADD CONSTRAINT resource_versions_pkey PRIMARY KEY (tenant, resource, number);
ALTER TABLE ONLY keepfor.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.restrictions
    ADD CONSTRAINT restrictions_pkey PRIMARY KEY (tenant, hash, id);
ALTER TABLE ONLY keepfor.source_keys
    ADD CONSTRAINT source_keys_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (tenant, source, tree, up_to);
ALTER TABLE ONLY keepfor.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (tenant, tree, job, seq);
ALTER TABLE ONLY keepfor.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.subjects
    ADD CONSTRAINT subjects_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant, number);
ALTER TABLE ONLY keepfor.tree_subjects
    ADD CONSTRAINT tree_subjects_pkey PRIMARY KEY (tenant, subject, tree);
ALTER TABLE ONLY keepfor.trees
    ADD CONSTRAINT trees_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (tenant, seq);
CREATE INDEX attachments__by_conversation ON keepfor.attachments USING btree (tenant, conversation NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX audit_index__by_seq ON keepfor.audit_index USING btree (tenant, seq NULLS FIRST, target NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX audit_set_index__by_set ON keepfor.audit_set_index USING btree (tenant, set NULLS FIRST, target NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX backlog__by_due ON keepfor.backlog USING btree (tenant, due NULLS FIRST, target NULLS FIRST, kind NULLS FIRST, tree NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX changes__by_status ON keepfor.changes USING btree (tenant, status NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX consents__by_subject ON keepfor.consents USING btree (tenant, subject NULLS FIRST, hash NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX contests__by_id ON keepfor.contests USING btree (tenant, id NULLS FIRST, tree NULLS FIRST, job NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX conversations__by_owner ON keepfor.conversations USING btree (tenant, owner NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erased_subjects__by_erasure ON keepfor.erased_subjects USING btree (tenant, erasure NULLS FIRST, hash NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erasures__by_awaiting ON keepfor.erasures USING btree (tenant, awaits_ledger NULLS FIRST, id NULLS FIRST) WHERE ((awaits_ledger IS NOT NULL) AND (tenant <> '-4'::integer));
CREATE INDEX erasures__by_due ON keepfor.erasures USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX erasures__by_status ON keepfor.erasures USING btree (tenant, status NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erasures__by_unscrubbed ON keepfor.erasures USING btree (tenant, unscrubbed NULLS FIRST, id NULLS FIRST) WHERE ((unscrubbed IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX files__by_ticket ON keepfor.files USING btree (tenant, ticket NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX files__by_tree ON keepfor.files USING btree (tenant, tree NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX flagged_sources__by_subject ON keepfor.flagged_sources USING btree (tenant, subject NULLS FIRST, tree NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX holds__by_continues ON keepfor.holds USING btree (tenant, continues NULLS FIRST, id NULLS FIRST) WHERE ((continues IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX holds__by_covers ON keepfor.holds USING btree (tenant, covers NULLS FIRST, id NULLS FIRST) WHERE ((covers IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX holds__by_live ON keepfor.holds USING btree (tenant, live NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX imported_items__by_subject ON keepfor.imported_items USING btree (tenant, subject NULLS FIRST, identity NULLS FIRST) WHERE ((subject IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX jobs__by_tree ON keepfor.jobs USING btree (tenant, tree NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX ledger_lines__by_id ON keepfor.ledger_lines USING btree (tenant, id NULLS FIRST, seq NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX messages__by_tree ON keepfor.messages USING btree (tenant, tree NULLS FIRST, conversation NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX pending_deletions__by_due ON keepfor.pending_deletions USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX records__by_collection ON keepfor.records USING btree (tenant, collection NULLS FIRST, id NULLS FIRST) WHERE ((collection IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX records__by_key ON keepfor.records USING btree (tenant, shelf NULLS FIRST, namespace NULLS FIRST, key_hash NULLS FIRST, id NULLS FIRST) WHERE ((namespace IS NOT NULL) AND (key_hash IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX records__by_listed ON keepfor.records USING btree (tenant, shelf NULLS FIRST, listed NULLS FIRST, id NULLS FIRST) WHERE ((listed IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX records__by_namespace ON keepfor.records USING btree (tenant, shelf NULLS FIRST, namespace NULLS FIRST, listed_in_namespace NULLS FIRST, id NULLS FIRST) WHERE ((namespace IS NOT NULL) AND (listed_in_namespace IS NOT NULL) AND (tenant <> '-4'::integer));
CREATE INDEX requests__by_open ON keepfor.requests USING btree (tenant, open NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX requests__by_subject ON keepfor.requests USING btree (tenant, subject NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX resource_versions__by_content ON keepfor.resource_versions USING btree (tenant, content NULLS FIRST, resource NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX resources__by_kind ON keepfor.resources USING btree (tenant, kind NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX resources__by_maker ON keepfor.resources USING btree (tenant, maker NULLS FIRST, id NULLS FIRST) WHERE ((maker IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX restrictions__by_id ON keepfor.restrictions USING btree (tenant, id NULLS FIRST, hash NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX source_keys__by_tree ON keepfor.source_keys USING btree (tenant, tree NULLS FIRST, sourced_at NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX sources__by_tree ON keepfor.sources USING btree (tenant, tree NULLS FIRST, up_to NULLS FIRST, source NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX subjects__by_circle ON keepfor.subjects USING btree (tenant, circle NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX subjects__by_erasure ON keepfor.subjects USING btree (tenant, erasure NULLS FIRST, id NULLS FIRST) WHERE ((erasure IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX subjects__by_hash ON keepfor.subjects USING btree (tenant, hash NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX subjects__by_whole ON keepfor.subjects USING btree (tenant, part_of NULLS FIRST, id NULLS FIRST) WHERE ((part_of IS NOT NULL) AND (tenant <> '-4'::integer));
CREATE INDEX tenants__by_name ON keepfor.tenants USING btree (tenant, name NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX tenants__by_uid ON keepfor.tenants USING btree (tenant, uid NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX tree_subjects__by_running ON keepfor.tree_subjects USING btree (tenant, subject NULLS FIRST, running NULLS FIRST, tree NULLS FIRST) WHERE ((running IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX trees__by_due ON keepfor.trees USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX versions__by_due ON keepfor.versions USING btree (tenant, due NULLS FIRST, seq NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX versions__by_import ON keepfor.versions USING btree (tenant, import_hash NULLS FIRST, seq NULLS FIRST) WHERE ((import_hash IS NOT NULL) AND (tenant <> '-4'::integer));
CREATE INDEX versions__by_record ON keepfor.versions USING btree (tenant, record NULLS FIRST, number NULLS FIRST, seq NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX versions__by_tree ON keepfor.versions USING btree (tenant, tree NULLS FIRST, seq NULLS FIRST) WHERE ((tree IS NOT NULL) AND (tenant <> '-2'::integer));
