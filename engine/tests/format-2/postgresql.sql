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
    mentions bytea,
    mac bytea
);
ALTER TABLE ONLY keepfor.versions ALTER COLUMN import_hash SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN writer_people SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN written_for SET STATISTICS 0;
ALTER TABLE ONLY keepfor.versions ALTER COLUMN mentions SET STATISTICS 0;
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
1	\\x000000002fe6a71e5e26ab1b4e279e72	\\x000000002e25d7cf31a3372a49809151	24	1893672000000000	0	\\x010000000002ccb2e20da3ed0f47a5bd0922922f2a54b17fcaf51d7a3077f5b2c0ae39fe2b5ae8cabe4753a092f3028c732ecdebb75c6234d1f57ced490368035bd4cc2ef5cbd1e9f855	\\xc97fe9b9b900169779fbcfd5d8b66832
1	\\x000000006b3430db618b0ad57593138e	\\x000000006a4da296e53b23fcffab298d	24	1893672000000000	0	\\x0100000000144a2ef65bf69787e52cb61684b3d88a8d75acbd6f80a02d343d0815025e3e6b6c20e4f6d6d5d248f4b61fb212e1352622a87901e16d0610bb03a68bcd80c5a7b4fb8e948a	\\x39fa0a55d30aae003acc2eb14beda1d8
\.
COPY keepfor.audit (tenant, seq, at, event, tree, job, agent, versions, detail, actor, personal, hash, after) FROM stdin;
1	4	1893499200000000	retention.audit	\N	\N	\N	\N	{"change":"000000000422f12424bdf7cf226e36a1","direction":"loosens","target":null,"before":"forever","after":"1d"}	\\x010000000001e8f99b12f02c5bb452695108307d1bda433dd0a5e87eb02be6a75361db0afb140fd23a4fd4448b137d3e9623bcb26f04e0	\\x010000000001e8f99b12f02c5bb4526951a0c2044bcd022ad87118713cf28d1533b648dcd15a126db6a3ad477828ee9a40a562ec51c6fa8f330c1e63e7ef9d019cf93a72	\\x3c46fe2b5da1cdf2a8dc5c091bce2e26e389229bf2960b249e46d5c2ae895cc2	\N
1	5	1893672000000000	retention.audit	\N	\N	\N	\N	{"change":"000000000518e16091976f24c53137e7","direction":"loosens","target":null,"before":"1d","after":"forever"}	\\x010000000001e8f99b12f02c5bb452695182c492d0dc635a653f18e3d6f355120a26b1201551a44efd4e4043eb9ca69c42b2d39b872b92	\\x010000000001e8f99b12f02c5bb4526951497edac15327325b1f0e22d67d9065656c96f1eb12a05b2b6fde5192652f468254916fb691a62d4c011cb58fadedc65b161792	\\x72da7b1ff8d910a179cffe502b8c8160c0434e4174d898312a55807317cb4fdd	\N
1	6	1893672000000000	members	\N	\N	\N	\N	{"change":"0000000006cc68eb8c6404d6fe07f0be","direction":"tightens"}	\\x010000000001e8f99b12f02c5bb452695132585dd053a08519aadc251fd7a4cd655b404147633c64e41e3cbf157dcc4be63aa0f8813d61	\\x010000000002ccb2e20da3ed0f47a5bd09ba27c450dad76dc83852c56808125c0a7c21f5d3de47714b4d849259eb1b77a2749bfcd82696b961aa3f8166cecda9d01020986541ad3904f10806fd54ae02b4a05a31409e60dcaf3d15abf5797884285341c62b333b6c3495876bdc5ceabc49a31c0e8b89949f	\\x76d4dbe4700935f62d0f7820eebaf1ba6b4412e3059e267b8d64a94c8b5f5dea	\N
1	7	1893672000000000	members	\N	\N	\N	\N	{"change":"000000000750aa67ba9fa7e15dd7efc1","direction":"tightens"}	\\x010000000001e8f99b12f02c5bb452695137e27ba9da1b012e2828409cea16b6f67905c2ce9bde59d98c5a68df1846d684242cf7efcfd3	\\x01000000000373ed37f85e0579730bedcfd69823c05d8f7519f254533c68e2dfd91b9f7b3fd3053254abeb6ed81c87bfc3e9e9833d4b1d26b86a17e2a5aaa6b70f45c662e0edc6c32dfb02e8c5f69c0b1fcf3db78746e3f91d685700a5d2b7b6c13601cf45c44635409eca0fc6a6f18b6e161c6ec5d15749435b195d4c	\\xac09cd59bc7f74b7990312bfe387954a9073ff5b23a60fecbb35c79e0781dc32	\N
1	8	1893672000000000	governance.four_eyes	\N	\N	\N	\N	{"change":"0000000008217c6576b5c82be08f0b05","direction":"tightens","target":null,"before":false,"after":true}	\\x010000000001e8f99b12f02c5bb45269511c0a788f4643755b4a84a44aa8162f2c9c4d5f7c8ec7953e8862bbbde84455d8d352bf8c642b	\\x010000000001e8f99b12f02c5bb452695155ebe893c4c5d093dd0972e7ebfeb281bc863ef6744c2d4dfd3bf82fd70735e8974be561a3e3aca4b763f4c0581f7414904ab5	\\xde8496c3177366c74d54618b29c94f2e4f44e8d9753d0ab50e134955ce974f6a	\N
1	9	1893672000000000	job.start	\\x000000000481e47950dd032b45e2b1b9	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x356ce7522fe1ded7e7eb90bbc47343004f08e8a8d3251bd09df9c3fb47902387	\N
1	10	1893672000000000	job.start	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x6a322f75e32385fdf3c233df5e36032031f2b7369a42fa25b8937d7b5b213604	\N
1	11	1893672000000000	memory.write	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	\\x000000000b2a34288794dfca517d747f00000001	\N	\N	\N	\\x87b3ad41aef965fea06e24a18633cebfa4311ea09aa40160571a6066c075d0d4	\N
1	12	1893672000000000	memory.read	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	\\x000000000b2a34288794dfca517d747f00000001	\N	\N	\N	\\xf569000b237e60940391da7800fc0ff3b38bf40cc176dbe15b2961585631b102	\N
1	13	1893672000000000	job.attach	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	\N	{"table":"tickets"}	\N	\N	\\xeaedde5ba436fd47d237e2682808e2ecae0f1e04340258030cdb2f1e3704c3e6	\N
1	14	1893672000000000	job.finish	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x24d41a81ee112da73df37fee4572d4eb0e8725fbeca6bc586d6b9ffc6eef066d	\N
1	15	1893672000000000	job.start	\\x00000000072c53ceb0ecf518a5606085	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\x6d432e06998c7efda4c07e60f1f352ba093dd7ff5d6be879bb5cc726826a6f83	\N
1	16	1893672000000000	job.step	\\x00000000072c53ceb0ecf518a5606085	\N	scorer	\N	\N	\N	\\x0100000000072c53ceb0ecf518a560608524506747b357aacfcb180f6fbd99559679c324eb85cdf4b3dbac2504729f52e7773636dabcf4b3fd419034519786b34c97850591dd36fac645d4e733f1155005518c12d58782eb15aa825fb2c5569b79c00739ddd4b140fcf32912c29ee688456cbdfd8ecc7697e15cdae2569b3ee7b6fb251cb631f0fc4ff3317f92ef58e93260a6e9f3c3ed5e3c5c8db68ea30890f58e75cba93ed6c883409c71f369e5884d05c5a68ad2adc3b1b068fab0d37ad5066919babc2b77163e40dfbd14cc	\\x444f6561b7697f6a68508fa0c188018c8e34f01360f3868ff626d7bce7893b40	\N
1	17	1893672000000000	job.finish	\\x00000000072c53ceb0ecf518a5606085	\N	scorer	\N	\N	\N	\\x0100000000072c53ceb0ecf518a56060855c8de2955e48b84459769eec4bc5a927533de49ee794e535ab7d0a0dc475c569657ccae3792fcffbfaba3da78c3da2b1eb090899bd11	\\xf9f190b3ef10173dff4b8da74f93c517f8789654bf2359d2078652c8c3e2a380	\N
1	18	1893672000000000	decision.contested	\\x00000000072c53ceb0ecf518a5606085	\N	scorer	\N	{"contest":"0000000012ead7d523de6a96bf90c015"}	\\x010000000001e8f99b12f02c5bb452695114bf969f3f5a368146fa2794664b7cf8bdf2c8f88564e706e00d5349ca92071133f5a80b1543	\N	\\x0072c1004deb7b4309eef9a12c0c586703d140bcbff10fe61855adc61aefe11b	\N
1	19	1893672000000000	job.start	\\x00000000096247ca3367ae06f48e1ac9	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\x1efe31b27e1ac544b8328b055cc2db46ca1fd188a6b8cc7698f0516555b30ce8	\N
1	20	1893672000000000	job.finish	\\x00000000096247ca3367ae06f48e1ac9	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\x8ba405f5dc5fb8454d7a98c9e61f27d282c9dc99faf78045d5e2a7e4d881e3c6	\N
1	21	1893672000000000	retention.copy.store	\\x00000000096247ca3367ae06f48e1ac9	\N	bookkeeper	\N	\N	\N	\N	\\x1efa61087b65f98e167c131f89167533a632fb915f25a39a43ff083876dd36e8	\N
1	22	1893672000000000	job.start	\\x000000000be5288043a365d07fde597f	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x38a0e78a5415c614e2c32f69bc9242dbf026a58a48a214eed2aec6eab00f7e43	\N
1	23	1893672000000000	job.tool.sent	\\x000000000be5288043a365d07fde597f	\N	helper	\N	\N	\N	\\x01000000000be5288043a365d07fde597f338a76ba096de1059d004e41b16ae10dc085e79aceb238166ff2ff1e20f948042abbe09d008635155be8b8a4dbd92f428375d350d265954f6034f66303b6397bd537469f3c24541a1260b4e8f906	\\x8414243243aa09044649b310bc46c238f119c825647a67f407555a4c2c44e80c	\N
1	24	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x00000000187f92da62134413e5bb229500000001	\N	\N	\N	\\xacf42a4cc30903b4d1f14f0a1fd339ac8841cca269cc7f2422d4d27e3869cd0c	\N
1	25	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x00000000196943803b785d846d57350600000001	\N	\N	\N	\\x1773dd2dc772b206df088c99f2100387db7d4e4f000f3b93379e743152e746e0	\N
1	26	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001a11fc2e22e74b8e16a2c6bc00000001	\N	\N	\N	\\xe1502214746a62b913bf765eb2eb6481274238d996439b40d71e32257011e3ca	\N
1	27	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001bbbadb82a0fca874f77697d00000001	\N	\N	\N	\\x96caf373b20b1a1c2da4fad083338049a00ea470f285c693cf757fd2b97cd87c	\N
1	28	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001c26c238ac279e802dd773b500000001	\N	\N	\N	\\x116fb18b2e4d59fc92392c83361bce7689c214bae73b43f1871e34e806f115d1	\N
1	29	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001d5bc08aa89ec1a4e877514e00000001	\N	\N	\N	\\xd569e663ab90980a644dcc78a083b232e9e51f4d4f4720d66e48df5cc0843ee7	\N
1	30	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001e1ec5fd12b9f46ea37fa48a00000001	\N	\N	\N	\\xf28c1574adfb2d0518dedaf79015b3acef75d59034c1588b210998a446ac547b	\N
1	31	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000001f4e712823bccf33cbe8d7e000000001	\N	\N	\N	\\x55cab4e2a9716a09f9b8035cbea448727e0c4a14ed820a7757685f60ea033086	\N
1	32	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x00000000209842ed4b8db65aadc30c5000000001	\N	\N	\N	\\xbd379f1eb37f676ca4fa395fe12a59527be76475589a07f7b95c3747f5661972	\N
1	33	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x00000000213766d7fc80c93c8c389d2600000001	\N	\N	\N	\\xc8f26cd862b21af05981285666f13e90a282364b5bd69e5f65aa6b54870a9291	\N
1	34	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000002203018501a4b62b72c2d1e500000001	\N	\N	\N	\\x2df87e3973ef7a91d75202aac7df4aa076879dce80d551fd470c68ab65f6ca86	\N
1	35	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000002309f100d97ed8ba2cd8beca00000001	\N	\N	\N	\\xd6bfb04676a12814b50db09b09100a159c6d20c3b820c7f6f77f01cd9b9fcb32	\N
1	36	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000002426efdc2b1dccb9f655d84d00000001	\N	\N	\N	\\x764ec598e1b967b239443ced57c64a82b8be21b66458e5c99123a372344331e0	\N
1	37	1893672000000000	job.attach	\\x000000000be5288043a365d07fde597f	\N	helper	\N	{"table":"vectors"}	\N	\N	\\xcfcaa2e876530eea85ff192ef9fe06db4f8e89822e0ca6745b2cac5d0f38cb47	\N
1	38	1893672000000000	memory.write	\\x000000000be5288043a365d07fde597f	\N	helper	\\x000000002426efdc2b1dccb9f655d84d00000002	\N	\N	\N	\\x5479dc9405fb921a5ef976614c23ce0742e3c94d1372ca151d7986317b960d40	\N
1	39	1893672000000000	job.finish	\\x000000000be5288043a365d07fde597f	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x736ce56aac630a17979f46ebb5de14911346f2aee14ea1130bfce24bc3bda514	\N
1	40	1893672000000000	memory.read	\\x000000000481e47950dd032b45e2b1b9	\N	helper	\\xabd32aa1f74277fe5c16d0ab602a55c500000000	\N	\N	\N	\\x818cbd098c1101115bc84b833a0c8bd0080b6d3399cc0da60bafcb8a28bcfee5	\N
1	41	1893672000000000	job.start	\\x000000000e99a92e12ea3a25b46f5c7b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x6e5ba6dbf09d22a6ac86bf0253c445f6b8e088c5becc21408535c3e5ce819b26	\N
1	42	1893672000000000	memory.write	\\x000000000e99a92e12ea3a25b46f5c7b	\N	helper	\\x000000002ad65563c38f5c0ee6b4dbfb00000001	\N	\N	\N	\\x4a84e53d81e5ac8f62ec32dc3d7b72665ed4b876915b4dac4c84507adc864fd1	\N
1	43	1893672000000000	job.finish	\\x000000000e99a92e12ea3a25b46f5c7b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x6d8c72fc366d199a89ddb52d025d7960a184f107873f3ffc9fa8706485da1cca	\N
1	44	1893672000000000	memory.write	\\x00000000101318a9ebe8df9bcfc7ff76	\N	helper	\\x000000002c9422fcb79a7eb81888db2c00000001	\N	\N	\N	\\x1eed0f2a1be3a9728a4f32f63ab460c1db3cca3918947d2a3771804e0de1f161	\N
1	78	1893672000000000	decision.contested	\\x00000000165e14132b315871b4ba9d67	\N	scorer	\N	{"contest":"000000004e27387694b19857349e7f3c"}	\\x010000000001e8f99b12f02c5bb452695173a7387e42487df10ddbd25d2f63c04473643295e12ac82869b1540b0a698349c06eb8643392	\N	\\xacbbcbe5090133c443c4134bccb9d98426f08aaaa3d156d5958c411eb9549e6f	\N
1	45	1893672000000000	memory.import	\N	\N	helper	\N	{"purpose":"support","imported":1,"skipped_erased":0}	\\x010000000001e8f99b12f02c5bb45269511e1be0516b414071a504d39a893bdf5b93c77d9d16052fe4962c16be9a06dfc3a7acdfd2e0fd	\\x010000000001e8f99b12f02c5bb4526951b346e0e6200eb8164abd4bc7799ab70e90c052d0cac99b8412970d5b9f3bd5ec3088b5da240aa3758cc3c7468eaee4c5cd	\\x41979413dc7f975458e29767030c8089fba6d4ed06e06cdff8662a5ec4f9c802	\N
1	46	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"000000002e25d7cf31a3372a49809151"}	\\x010000000002ccb2e20da3ed0f47a5bd09c9e95a9bce60b39fefb2d20c4be851653fe23a64ab12370aef454f3606d1a8a360c5cdf7ce253d06f3bfee438fa42a4a43	\N	\\xcdb860da2b3e510e5d687115205b45bc9ebc65f077c40dc249fa15ed01f5949e	\N
1	47	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"000000002e25d7cf31a3372a49809151"}	\\x010000000002ccb2e20da3ed0f47a5bd090a519faa83ee0507ba5ad81c9f51f5d5ae4f4908d33db06fb78c34ec44d520166182954bc9dd6d61bcc408007decebccb5	\N	\\x25c2e34830e4525dcd3850153a1161be8296221a56033cb4acd57b3aa20b9089	\N
1	48	1893672000000000	job.start	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x010000000002ccb2e20da3ed0f47a5bd09d6a7ca505b61ef07f11fb14d2347f666d090a301cf23eab644b908bb58ef7cfaaeb052ffe50d540cee81a704f63b4310ce	\N	\\xc467eb86e5e4672ba5b99188af9bd665daf2eef66b2329f139b0fc56898ccbbf	\N
1	49	1893672000000000	conversation.reply	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	\N	{"conversation":"000000002e25d7cf31a3372a49809151"}	\N	\N	\\xa835928d3f3f660a6811537fdd416f8e5c3adffd69f09f76ff3b171224bab0f2	\N
1	50	1893672000000000	file.put	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	\N	{"size":18}	\N	\N	\\x425978c4bccb07bbe7a26cd36e0728ace4482913b925dff1765a4dc58aad1823	\N
1	51	1893672000000000	memory.write	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	\\x0000000033cfa25c9972e3444731ed4c00000001	\N	\N	\N	\\x4a631f6c8fe56ddc061a694157681f8c0905cac268771e1de4ec53f0d746e28d	\N
1	52	1893672000000000	memory.write	\N	\N	\N	\\x0000000034408063fcd5cfd15a0b47cb00000001	\N	\\x010000000002ccb2e20da3ed0f47a5bd097fc65007d0e733d36a90df3325bcce2441cb79ae0567e2228d4c2404deed4b6edebe685d802d4c2afc6172eeb2e3288a06	\N	\\xcb7cdf942f1511f762562b42203626a212f07b3f24e3d14f168548a0c277779a	\N
1	53	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"000000003533db9e5ca92fc062dd1cfa","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x010000000002ccb2e20da3ed0f47a5bd092c28beb13b09a5f36201f64f4b2471a8a0cb0547d51e2f95e39cd793640558b86044cfa1615cdd5f5726c55cbf58fe3af5	\N	\\x19dc29dd531a538a8f4eaa033f3b013855c95bb1533de59e5abd1eed033ddb37	\N
1	54	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"000000003533db9e5ca92fc062dd1cfa","kind":"prompt","version":1}	\\x010000000002ccb2e20da3ed0f47a5bd09e2fa5aebeabc3ecfc318a7795786f309be125d178acb05fc121a85f6732a54360efa857cba7c88e6352a17c85b7ddf633b	\N	\\x27eea79a8820d71c389e0eeafb4e3ed045e0a75721c0cec845f2e438e07d2183	\N
1	55	1893672000000000	job.finish	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x67aa7b41fda018668a034bc5ed08bc12ecd4e9a9005a30adb5fd88e29bd580ce	\N
1	56	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\xc6e2290874e6eb267d52cb3d1818aae93eb9ed0cda33f1cd7d168d632d660a21	\N
1	57	1893672000000000	request.open	\N	\N	\N	\N	{"request":"0000000039e4475e99e36d18d305133a","kind":"access","reference":null,"received":"2030-01-03T12:00:00Z","due":null}	\\x010000000001e8f99b12f02c5bb4526951a365003ea9a53bfdf28ae790f18b3d639b504f3bfb7411b6756b86573c667fbd6d0545dbe032	\N	\\x6b73a17d0f831c8418456cd52b39ce145bf2150dc19894e387f5f217012e6fff	\N
1	58	1893672000000000	request.extend	\N	\N	\N	\N	{"request":"0000000039e4475e99e36d18d305133a","kind":"access","reference":null,"before":null,"due":"2030-03-04T23:59:59.999999Z"}	\\x010000000001e8f99b12f02c5bb452695124c6c513e20f0fb3693a976c935c5b50bf4977ad791f40869c26f09134457a924f3dbb65d370	\\x010000000002ccb2e20da3ed0f47a5bd09806825ff941bbdf218bbe85128cb767d3a54860e58706ce1406f1614143edb1c83e78f8201a92f622732b46e570fbe490c9b052e44aa	\\x8b27dba82ce866a5be02253dc9ebc80f14f5dce6e08984fccc903188b6f1e231	\N
1	59	1893672000000000	request.close	\N	\N	\N	\N	{"request":"0000000039e4475e99e36d18d305133a","kind":"access","reference":null,"outcome":"answered"}	\\x010000000001e8f99b12f02c5bb4526951e70b7e5ebd9064505cbb078aafe9f45cdbe18fee6b28875a85f29e5ba53a49ee6380d9451cfa	\\x010000000002ccb2e20da3ed0f47a5bd095475a3d9f41e92130038fe0b36bc264af696d27e51751cf80b17e9090f986413b66ee405a7413bd4c106b8484f3b7de66dc7d005b85137	\\x2f9c0d19546bd0d1762d7502d875d90b818ad66e550a7a2f863734f597bc8f46	\N
1	60	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001e8f99b12f02c5bb45269519ec1032d9814e839d45c6a1cac43a42b0cfec194774d5fe8c4dfb051904a6603e16c01a611c7	\\x010000000002ccb2e20da3ed0f47a5bd09cb8a4801c037f98f10c1c7da45cd4e78fc529ee31718ad677790c9bcaf3a4b45b1cf70e1e8a0ef53f557e72b5f9f349d55d356e892247d	\\x3d650e289fe85ed25aa3b043e211abc5c42d27a6c5a0a8d1e072c76749170495	\N
1	61	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing","found":true}	\\x010000000001e8f99b12f02c5bb4526951d487dc72610bfa1cc84e3643f9fa5082b6b1534875f47a60c471ce97dccd49ef88eb260e0433	\\x010000000002ccb2e20da3ed0f47a5bd09ad860edb65b601993e65e2ba5239d394b5de534ba10454e443be3a5cd8327576517b799f48452f945ecddfbd9d4bd54a4c31c33e6de40c	\\xa6afc0b7fc76cd3bce20715c4be7484d7cb09e5c23b05c9cba4967ce4d67dc1c	\N
1	62	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x010000000001e8f99b12f02c5bb45269515b0b22a754500fbcad4314c66a2f70a18f8bf996b56a8acf861869acbf9768de907abe4bf2a9	\N	\\x19ffa1549c280aa99e2f88f8f6c1445f52963477898fb7c6b050308434aaf615	\N
1	63	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000003f6d82480d53e27c36542148","target":"subject","agent":null,"job":null}	\\x010000000001e8f99b12f02c5bb4526951449bed258ad515619432a68e9ae85e4bfe236b2b0fedd29ae44c4e50a8b3f81c3d9b2924947f	\\x010000000002ccb2e20da3ed0f47a5bd096cd4d146a81ff0e9cfbfb44de0956ed0d68282bfdea3eb249a920e5d8a304b5ef3a61691031e3b0b5b8515327b67eec037bea5b8f2fe88	\\xf6bd0495c9bba5aeb315b9d0256317dc153e2495755798cf1472e6bb7033df43	\N
1	64	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000004013869ff6449723028bc808","kind":"hold.release"}	\\x010000000001e8f99b12f02c5bb45269518eeb8dc2ba9152f0e126e2287dfd3d849738d83dacb3c47c042a84b1e448232d4cf74b75bd41	\\x010000000002ccb2e20da3ed0f47a5bd097737f7c273a332d332bc7203024a558ecc74c3dcbee6c4067cbc8df5c6065a06b183d6445088627b29d1130aa2c2e992270d172be3a86a	\\xb9cd3f3e5a93b854e023733271db06d3eef731761825848b268ecb90b492b1b3	\N
1	65	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000004013869ff6449723028bc808","kind":"hold.release"}	\\x0100000000137ddbce3577b3bb66cb873ecf4d44fdd9c8df9d8dabfbbcb18100f45cdad99cd26ed2a494dbeeb2d3dbd6e2bcf3a83f4d86	\\x010000000002ccb2e20da3ed0f47a5bd094130f5fc7124056e08f31b492fee3240a3d802bb3f4fbb87bcb242dffb28aee56d126da1b1570dbee6bff2c6f96957005e227d63946b26	\\xcace9c6e86c9eae3521a40c07e87ae98dd95fedff73d30ef341c17ef10d2849a	\N
1	66	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000003f6d82480d53e27c36542148","target":"subject","agent":null,"job":null,"change":"000000004013869ff6449723028bc808"}	\\x0100000000137ddbce3577b3bb66cb873e0004272f4f8d674a1f5fd47d831812dfb156ae23cf2dd97a63d4014c9000686d2cd6b432d9b2	\\x010000000002ccb2e20da3ed0f47a5bd092109df73dcd2e612a5dd7bb9ff1f46383abe91f69b10154f21d6e12d4ce42a6437d7eb4a21e4a75d6226997738983451ead0b45d0b5bd4	\\x6de3a37fcd3feb1e205bc80f40c7be73de574a1e51ad5b6a2483e66d5a74ef21	\N
1	67	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000438bab00320cb6c888f0738f","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb4526951ea76b79d854a050a3bd5dbf64677835597c4e2272226725393d167a9e6042d93e0436194c571	\\x010000000002ccb2e20da3ed0f47a5bd096b17a18dd91bdfadfc12032c8aaa7f20024a5e6bbbbfdc487e160fbd10bda552bc256955968ac5094c55720a3491d95f24db1337d2114d	\\x21092eb59c03fa965da415879e519c19b846072f78cb8e3904d5febdc1c23636	\N
1	68	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"00000000438bab00320cb6c888f0738f","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873ed308ae5aca263c779c517fda1a74639edda9846eb532afd387b055e255c7aa65d3dbfdd66b46	\\x010000000002ccb2e20da3ed0f47a5bd09a2088ffd3392934999c2f2e31a1399a48e62e718376b0cbadcd8b17e81d4d3f857c62dec984399d04422be2f675b64c3a2424c42b8bc14	\\x29816657e0c0de2caa9052a48e752716712f36a4847eecd238b27f699159a79a	\N
1	69	1893672000000000	members	\N	\N	\N	\N	{"change":"0000000045a874ca537f4848d6e85316","direction":"tightens"}	\\x010000000001e8f99b12f02c5bb4526951a79c7348893b1d2b92cbd850917eb63209d2c01e8530fa1048bc612353c8af4f9019ec53b983	\\x0100000000144a2ef65bf69787e52cb616c968a64786b7fd16f42cb068b699cf9303179627ab8b81897fb7b7f1943857cf3a78a76261dbb60066b83bdbd350e1f006c0391aa28d08f90bb49b7bf011dba51c13d3ca1bcd4d35c9e831da6893ecfcee9276094c863c24b013500537df8358f50359a5809dd5951e	\\x336f5e589a0498a95a5d70dba57086c42374216e987eff46e223974761451674	\N
1	70	1893672000000000	job.start	\\x0000000015f228e3a32c1419db127177	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x9c77dd5729cba24dd9ddff22788f6895486845bfeffa5d1842100f19a76d7658	\N
1	71	1893672000000000	memory.write	\\x0000000015f228e3a32c1419db127177	\N	helper	\\x0000000047add75583a3a1e328ff33ba00000001	\N	\N	\N	\\x344e92f835792fc7be6b6499714cc37e0232f77e607b9511922699f4efa45f61	\N
1	72	1893672000000000	memory.read	\\x0000000015f228e3a32c1419db127177	\N	helper	\\x0000000047add75583a3a1e328ff33ba00000001	\N	\N	\N	\\x7cdda8c0fa88078d57ebb110b8f0957ec85423510d323c0d011c15b7f9e8fa3d	\N
1	73	1893672000000000	job.attach	\\x0000000015f228e3a32c1419db127177	\N	helper	\N	{"table":"tickets"}	\N	\N	\\x832f582154ee201aacced8707b49dc1caabde3fb3d506c355a24cf8a789bcef6	\N
1	74	1893672000000000	job.finish	\\x0000000015f228e3a32c1419db127177	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x1e5e6e4feb9719d017739eb69c6b6f14f2edb996fdee4795e5f70b35804934ab	\N
1	75	1893672000000000	job.start	\\x00000000165e14132b315871b4ba9d67	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\x64ce28a29bbc62dbd805dfe6c5a8f5ba4d81a248900efe6f7d1946ee651cc37a	\N
1	76	1893672000000000	job.step	\\x00000000165e14132b315871b4ba9d67	\N	scorer	\N	\N	\N	\\x0100000000165e14132b315871b4ba9d675c77b48e9bdee9f929ef92b9b8f20c57def60e2463ab6d263b0676fe868f7e2d51d41d4843e9ddfd77b66f9d6b777ba6c2243ccf13e60a837237e9c9aeb4abcacb52b352c5d707e88a1c3a3b644a5c5fb9bd457b35bfe2301363dc5344eba2f86c3d63850e253bb09bcef11e49436e6d5321fd6b79c0366301b5a31d210b5e0a0d9e9cc777f55e01da8a574aa4ce2df92a5dff0f464d6559d79117bb02e9475d2accd8c115c0eff5e971051372347ca9d70125fef163bcd1a1ffec426f	\\x6224aaf0549f6d6f7da3cdfe9a254f2a0fd781185bae01d335db4f5d41562a89	\N
1	77	1893672000000000	job.finish	\\x00000000165e14132b315871b4ba9d67	\N	scorer	\N	\N	\N	\\x0100000000165e14132b315871b4ba9d67cf5d3c01bd4d70565a38a0c447192f0264ef74d643320c03702aadf3bf21ecc543f9f8af43e6bd7eadfb1af61c1b986552faec9a85f3	\\xde6acc62b8f2c0e781b99f80575f3ed9241f335c7a7da53bb1f76fc982ae9f95	\N
1	79	1893672000000000	job.start	\\x0000000017836a4566e402b83d1838d7	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\x2961ea546815a9320bf0d82c461ff41af3b166a284f95f525aec410ebdb71fe1	\N
1	80	1893672000000000	job.finish	\\x0000000017836a4566e402b83d1838d7	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\xcc59f3ede8cf9965fbe0095021fb3914d2802f319e0b302e2ed3456c8e8b8827	\N
1	81	1893672000000000	retention.copy.store	\\x0000000017836a4566e402b83d1838d7	\N	bookkeeper	\N	\N	\N	\N	\\xafe7c800cb1145a6bc357b67dfeedcdff0b8395b7df6fdd684381390badcc43e	\N
1	82	1893672000000000	job.start	\\x0000000018336e79713f6ef50872681e	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x70d6e715bbc0471dace456e75bc642a668f80830f827f76472111cc97bf8367c	\N
1	83	1893672000000000	job.tool.sent	\\x0000000018336e79713f6ef50872681e	\N	helper	\N	\N	\N	\\x010000000018336e79713f6ef50872681e62b280ec59e687f42d6005234d2e6f67308191308cb3be09da85810e44946e20d41a053180d6ecc4839277ead5533ce575a3fae4f74e56e51a05c95fbfcc7730b6222e639b64cdfdc29fe80d7de6	\\x77828bf4de6d03c48cd44b2932de4080bf4f1151786bf1a3f0a0a3143e590999	\N
1	84	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x0000000054c4cd523590c6ac95cf952100000001	\N	\N	\N	\\xcb33b8364c643767992dde794972f471549afce6a3a5e06affcb7d189dd7f8fd	\N
1	85	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005551996b09c0d68ec3257d7e00000001	\N	\N	\N	\\x66c2421ec4efef49acb795b72c2fbf61d2f858e0fba2c60f9d2593bd15c08d4e	\N
1	86	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x0000000056555f79f2c3ff336baceeac00000001	\N	\N	\N	\\xe143e08b5ad9de80b30db364c81b38227e8c5514a99883ba62ac685768b09d8d	\N
1	87	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x0000000057102c897a26c62d450759af00000001	\N	\N	\N	\\x1252102374553ccfd83c78ee1d04aa4e5885e93d36bb94e1ba07cd50125db507	\N
1	88	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005822c92c83f44f4ef889382200000001	\N	\N	\N	\\x405b1b8cf45e9ce5c98b9ba677a998ed5799a99015c4aa6d5497f081feb20f2d	\N
1	89	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x00000000596d91c63a12bcd3fe9b6f9200000001	\N	\N	\N	\\x39955023014e0b5d0c715966236d3d8ef856f715a8d28c32e3e6a007a3db2665	\N
1	90	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005ad4af4924d3f56877e1bd5c00000001	\N	\N	\N	\\x7a425f79c57685be102942830fccc84c3c92c22e41ef80fbde7b55f57a67fef3	\N
1	91	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005bdd43b68ee325aeef79105700000001	\N	\N	\N	\\x87ce6ca8389040b734ad79e0e1739528ef5b5253a9c11f913c1270434161570a	\N
1	92	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005cc9907a5735e642a283f73000000001	\N	\N	\N	\\x53a39aaaad038b580336668df2a1b9c7734d4e257db09bd1e5ae2575e1b699ee	\N
1	93	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005d97b75a68362766a421488500000001	\N	\N	\N	\\x90c8d0c1244b78e7487859e8fc9d4e05fe7d852d3114dd6e82415ffbdd55430a	\N
1	94	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005e9c95804cfe47070daa142d00000001	\N	\N	\N	\\x0e9af63cf48e4215fed0872f5e63e8a4ff5408da3fe6fb6d329025f5d71b57ea	\N
1	95	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x000000005fa92f8f35e271cf8100c10800000001	\N	\N	\N	\\xc2e3c2158c71c74e09d06f6b6ad271774bf7ffc865f516339a3cf4e7ae82f9c6	\N
1	96	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x00000000605d30ff9b8167e2756c809100000001	\N	\N	\N	\\xbff37408d2ac99ad1a2be0e3ba74383bb19c1eb739e00acf2e296a3db4f7742f	\N
1	97	1893672000000000	job.attach	\\x0000000018336e79713f6ef50872681e	\N	helper	\N	{"table":"vectors"}	\N	\N	\\x17a01a9cf42a75e6dcc64892998f7933f90da9eb07b4089905a1df43bdfd8079	\N
1	98	1893672000000000	memory.write	\\x0000000018336e79713f6ef50872681e	\N	helper	\\x00000000605d30ff9b8167e2756c809100000002	\N	\N	\N	\\x0d9e4e7f70c5e19a48a71f1ff894c68931bc1637b6e5e025028684962a1867fb	\N
1	99	1893672000000000	job.finish	\\x0000000018336e79713f6ef50872681e	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x9bc4598d97ac322a77aad2395da28031b87494350f83b1c0b223c3f5206827d5	\N
1	100	1893672000000000	memory.read	\\x000000000481e47950dd032b45e2b1b9	\N	helper	\\xb441e15f7b76ad2e2a1bc194622e268500000000	\N	\N	\N	\\x3a11719f188273ac5a34075a1c6ad8a29e7ba161caa44057f891d41a3d6d44d2	\N
1	101	1893672000000000	job.start	\\x000000001beed168e990cb3e831c8202	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xac7fae889efc592cf1a46203c01e5355d7a9736c0dbb6c886912767cc38c37d5	\N
1	102	1893672000000000	memory.write	\\x000000001beed168e990cb3e831c8202	\N	helper	\\x00000000664173c2ac37c1caed8cccc800000001	\N	\N	\N	\\xfacbdff3899c4efeedc8a229dc4656c9e1b24fe10e8547b9cbec65cac16f1bcc	\N
1	103	1893672000000000	job.finish	\\x000000001beed168e990cb3e831c8202	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xdb5c460740cd0bd7674bf9f1edf4e61febaf77329d71b2b8cdf55245b020a402	\N
1	104	1893672000000000	memory.write	\\x000000001d73ac427da5faea78cb15f9	\N	helper	\\x00000000689b78f66822b55e49b9905500000001	\N	\N	\N	\\x0d323342292aea5c1f0bbaf92de7c3414e2a7936535246a2e3a321acc58fa9b8	\N
1	105	1893672000000000	memory.import	\N	\N	helper	\N	{"purpose":"support","imported":1,"skipped_erased":0}	\\x010000000001e8f99b12f02c5bb45269517286067a9bc3a306bf830f522ff9c19aa3ad8a3599969355befb27d9481256e2a1d73f84ab8d	\\x010000000001e8f99b12f02c5bb4526951f9933c2c81e016a46ef05f7cae6e31942078733830de18d604ab4906b84d3c40545074a6faeca8d3d8a691123580863457	\\x59d9485741465e617af32740bcf4287626213bc62803bd2eef50525dea3de744	\N
1	106	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"000000006a4da296e53b23fcffab298d"}	\\x0100000000144a2ef65bf69787e52cb616701d3942689f744d2708f25988ce2825ea1db75ee0cda3576a7e04e34a15972cf77f010c5b4f925ff1c2fcfcd744a00704fe87	\N	\\xd6630c7a744a3939aea6838538ff1359e275bea9ca643a2487807edc8322f746	\N
1	107	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"000000006a4da296e53b23fcffab298d"}	\\x0100000000144a2ef65bf69787e52cb616cf9e5df1acbbdff81e6267c69321ee492df3bb03d8df0426ae64e0f5304c872f40bfdf9e2f5716619c7d94f978f024e668e3fc	\N	\\xeb12d2e1bd850f61287607ae33e718b7a2558b685c26bfc8a3c57510689e06a4	\N
1	108	1893672000000000	job.start	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x0100000000144a2ef65bf69787e52cb616a5c405ec030abdf6b696debc7a4cfdc7667c51266ecc16cceaeb53421edec9c47264dc748e3da636a1131ab7f5b0e888d894c4	\N	\\x421cee7a34bba5e09186f3edebaa5210dbb3673fb843758637b761a392c801d3	\N
1	109	1893672000000000	conversation.reply	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	\N	{"conversation":"000000006a4da296e53b23fcffab298d"}	\N	\N	\\x86b0dcf31b9ac54226c84cb2e4811abbf82d76a0053fcd34ffbb15efe601008d	\N
1	110	1893672000000000	file.put	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	\N	{"size":18}	\N	\N	\\x10c7bc57abec3de0361ab6f8c990e3212382edf11f0b2c36850a2922f7ad92da	\N
1	111	1893672000000000	memory.write	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	\\x000000006f5ebb47cb7a1a99387573fb00000001	\N	\N	\N	\\x0426051509799357446ad8099c08684dc09310b587c7aaf68ff443ede586421c	\N
1	112	1893672000000000	memory.write	\N	\N	\N	\\x0000000070702125a171b7b3a6a09ae300000001	\N	\\x0100000000144a2ef65bf69787e52cb6162c2a550c6d3b30957c7c554da93175d68da5c36b59222194e135502774d65288c80269a9cbfe459cea98df5b71e5ef5abc9cad	\N	\\x1653526091d85e00b342b1b525ff911b3586b1303518af66bbc4efc264403eed	\N
1	113	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"00000000715248af869e0b05f7b4e55a","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x0100000000144a2ef65bf69787e52cb616d6f0e0bc7ac935247953aad4630c213a08ff2e2cb4476e429b779d75f2fa4da11d62af85bf6844449a3ced3139b4be9d06870d	\N	\\x5f9a71ff1737507e62840a86068ccabf483046c3c2d8221467fa667b82528bae	\N
1	114	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"00000000715248af869e0b05f7b4e55a","kind":"prompt","version":1}	\\x0100000000144a2ef65bf69787e52cb616a2252e74db6fe4a5ed4ace9e8ec0509f7e14524ae8cb7b56bac4137be007352624d29ddf90ca7fbd68ae8485f6c3430f26d36c	\N	\\xa8f91e31902a1c3ea0b0db3138ef5b8d0a8285f399971c8eb1959fa5b322724a	\N
1	115	1893672000000000	job.finish	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xadcabb681ddba5abc06aa1e51ab22bbe3488b035218027255ca3840d9bc9a616	\N
1	116	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\x57cf907cfdd189554e99295dea9593841d70767b5dedebde3b1a4bb1baefa12f	\N
1	117	1893672000000000	request.open	\N	\N	\N	\N	{"request":"0000000075c0435cd704533b43f26833","kind":"access","reference":null,"received":"2030-01-03T12:00:00Z","due":null}	\\x010000000001e8f99b12f02c5bb452695113e96cf0cdea5b8eceee5b7187ba5cd4bbc4a99d95cb0f6d1279ed079bfdc4367ef059456e40	\N	\\x848decc7c9b8aacfcde2831054c089c1e8a98f826a2b3a563e7b1aa1e2cb9551	\N
1	118	1893672000000000	request.extend	\N	\N	\N	\N	{"request":"0000000075c0435cd704533b43f26833","kind":"access","reference":null,"before":null,"due":"2030-03-04T23:59:59.999999Z"}	\\x010000000001e8f99b12f02c5bb4526951996f89448dc55032845c924345e7af12a80f8865e72e491a58d1b30d7fe1acc5ba5911899a3a	\\x0100000000144a2ef65bf69787e52cb6160686d8085ba7727c8184feea85f4b78abef171731de4ee6aeb10322a7893309c34f6b96e0baf9b239a8fea78f1c63870468e162db9c1	\\xa326e3b87c281dd2ed5cce719c3686b15e9b190f98f743895d9e8e3e6f9d720a	\N
1	119	1893672000000000	request.close	\N	\N	\N	\N	{"request":"0000000075c0435cd704533b43f26833","kind":"access","reference":null,"outcome":"answered"}	\\x010000000001e8f99b12f02c5bb4526951462a50c0527006b417014e818c67cee4201129eebbcdb5184cdbf18484dba261888b2806fe51	\\x0100000000144a2ef65bf69787e52cb616cb83e4a05e6760ddca7423c53572c327c972decefc9ee5763ea20a097e5890c40b87d49367dfbf88b30c99c7021f7e28e42f3aaf30d978	\\x0af20023dfc661b607b0b4c84eaf31bb9d1021894df5c793a7df3cbd1c38003d	\N
1	120	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001e8f99b12f02c5bb45269512f35aff62d58b887a98b89352d6ab4635ba4071930fe8e4ff8a4d7b18ccbea133c976a1f5803	\\x0100000000144a2ef65bf69787e52cb6164d1e600da4cca0f68388196eab8e88454bf2c9a7cebd033759f1e926aa4a1b5ed6a54f3329e173f4468ef33165e13d7c7a93ba3ab0f016	\\xb63f1f3ffdeb49a4d6b1f9ba3571d430e65890d87a9c3df0ceb382ae6b72f6ca	\N
1	163	1893672000000000	job.finish	\\x000000003672ce7e4015196f180112db	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x53bda0f81a61210a7b5f1c495fa8c2ef99969b39c76d731d26590f01bafb2b12	\N
1	121	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing","found":true}	\\x010000000001e8f99b12f02c5bb45269516b5391f273842192c56e387776691d7492c99dbfcf4276a7a9fb40f4b1774abddabe61f0ede6	\\x0100000000144a2ef65bf69787e52cb616e7f648d837efc99df8544ba2e6acb7b0bb81dd6c94c5655467b852b7d5bf53d50884e9a8aa17c0091caba890740dd8be0c9b6b8bcec587	\\x05986dfe4c3f841fa6a7d75313b57c66e3fde20e25298d2259fd784f6bcceeae	\N
1	122	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x010000000001e8f99b12f02c5bb4526951d62497da42bedf06f7973836b29e3a2bd72d9cff63a0c9be1707279300fabcb621cd2e4d7ff1	\N	\\x0c4cbd80caedb6368165edbb3de9baa2b94f5128e56682ff6157d5162b41af97	\N
1	123	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000007b9d64e3470c9c58fe377e3a","target":"subject","agent":null,"job":null}	\\x010000000001e8f99b12f02c5bb4526951fd3184cdc0a6b42e22de733d2979e5853a5ecc664e3be63af03555871f7a089138a89c54b60d	\\x0100000000144a2ef65bf69787e52cb616cb6c87078418bfbf5d1b47aaac4f29032f23d583e7997396d48cca1682beec65c18e3ad162343039a90ba28e679ad0b0f258661bd09c89	\\x55a11554688cb15809957b6dffaf97c594f31d0e5cd1e2f5535bafbe5b36920f	\N
1	124	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000007c4915afd4f07b387d40ad05","kind":"hold.release"}	\\x010000000001e8f99b12f02c5bb45269512187ac5f50b8cba374d3a51d7a143ff0af851129c725d8457dc4df749432a1993957be16b97c	\\x0100000000144a2ef65bf69787e52cb616bf8e71ffc9a9b65d4df452d3ded9f6feb35b06e92647eab9f2bc421a075e1d144756eeb78deba51ef95fb903eaa6579dc8f7aeac202619	\\xfc1e60408f29ef5f9fddc52aa85bfe5fbd4d5e104184c588909cafb34524e87d	\N
1	125	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000007c4915afd4f07b387d40ad05","kind":"hold.release"}	\\x0100000000137ddbce3577b3bb66cb873ea80b235e5754fc8d729d8d75fd1e24bbbb53c23713d105638f00a1a963086e2ddadad8d78ea6	\\x0100000000144a2ef65bf69787e52cb6160bdb8cee2618077a597d989660369c9cf942e3337e85af8e7935e4912f8df5e4aa7beb09656f1bdff4f7608767d42af1edbd9b2f482105	\\xa3d45b220f04d6cc953ba13c4a77d313acdab913f35788ebf1073d1901b38e94	\N
1	126	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000007b9d64e3470c9c58fe377e3a","target":"subject","agent":null,"job":null,"change":"000000007c4915afd4f07b387d40ad05"}	\\x0100000000137ddbce3577b3bb66cb873e21e6adb39ebfc307fa6637280ea96e2d46886041c3bdd58e402f6480dd2cd44d9b39f5df0e1e	\\x0100000000144a2ef65bf69787e52cb61638641cd1ef55ec21f62cb8c66b12d4af4e9c7f6516a064948829036bb7bcc83044bb2ab3364b7b02375a7766b4b22a1aec2d4a0f12927a	\\xe4539719ac170b1332859a2a14cbe37b9f7ea86a66458d24b7dcd06e626b507d	\N
1	127	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000007fd10258f9755c7edbf6a3ab","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb45269511aec68e161c8df0ca79a6661e0e6e01391bb032de014cbeddce7dfb6ed2b8df7871a2711bf32	\\x0100000000144a2ef65bf69787e52cb6165e70a39844cdcd07020e00083cc9fc65f070610322b96afc27c6ca44f0ac5687cb4c50543fa089c442c6a03ac77306fab6879638326945	\\xb3ab17bf6b83d381a96868921c3520781409660e40f5265ca2fa95a008439ae5	\N
1	128	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"000000007fd10258f9755c7edbf6a3ab","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873e7bb1ee8ea75cd64bc99b0a8fbbf0a4d1611a3be19fba67554213ed97a9aa6f97852bd0c61323	\\x0100000000144a2ef65bf69787e52cb61601c3c32ea076d0397ed06079d3997e48fc8552eca6915944395ca3d3de5eae7ea5fb8f6db2352f876f2309865f6c28916674a30210b8ca	\\xbd533b70bf97a6e6dda1247f20d0d6ceef58a6ba84e8aed95e0e5e09e4889c69	\N
1	129	1893672000000000	job.start	\\x0000000020e0837805dc7a5dc333cab8	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x2f97a8945a75b4cfa5e8bc08576f47989af08915be5b2c788a6a30947d4c2fd2	\N
1	130	1893672000000000	memory.write	\\x0000000020e0837805dc7a5dc333cab8	\N	helper	\\x0000000082016247f72d58f542a3283f00000001	\N	\N	\N	\\x99c46326345a426ed7654ff233f24b6cfea67a90d6a819a78d804cf80952f969	\N
1	131	1893672000000000	job.finish	\\x0000000020e0837805dc7a5dc333cab8	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x181bdba3e3ad9ab007fd039e080556243850bf51ba34bba8d619a45c2487053e	\N
1	132	1893672000000000	job.start	\\x0000000022f7340d4db13379184ce45c	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xc456a5a940303c3cf79aea7c310e0a59d84d0d12d6cba0088a436f8c5a9dfb27	\N
1	133	1893672000000000	memory.write	\\x0000000022f7340d4db13379184ce45c	\N	helper	\\x00000000857105981b9bb113f3063c1300000001	\N	\N	\N	\\x8d20a7f538f11eb7957a7ec28c24557ad89d17aaab938dbc38aedef915f8aade	\N
1	134	1893672000000000	job.finish	\\x0000000022f7340d4db13379184ce45c	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x57cadd7f57fe9a9efc8a016af12a10df87f57874d81a8e46a65532f9770e768a	\N
1	135	1893672000000000	job.start	\\x00000000244ea490dfb7151f4762592b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x8f72b9915b190e7c497bf235b0503375d8f3f39980c576e44f2325a5b1a53116	\N
1	136	1893672000000000	memory.write	\\x00000000244ea490dfb7151f4762592b	\N	helper	\\x000000008870a492d595bce5ee03152200000001	\N	\N	\N	\\xba5c3e33b88269ed060fb8d70d8cabbf94f9f59f9c90093e30f2a379182ba470	\N
1	137	1893672000000000	job.finish	\\x00000000244ea490dfb7151f4762592b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xc82f20eb80f85ee34ce1d582e607e112818ae3915662ee6774a88e00ad7aa9d2	\N
1	138	1893672000000000	job.start	\\x0000000026a8f98f826c82d46504b961	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xb7e652910f97bca90f0bbf1bcd72f7921babe7a6659bb2ce7a5d7df863a7a1e0	\N
1	139	1893672000000000	memory.write	\\x0000000026a8f98f826c82d46504b961	\N	helper	\\x000000008b2fe06f49c41c16cd37287a00000001	\N	\N	\N	\\x46a99cf770300c021349eb29bd1d868ef8555d900c3f93e324efa3b67ce81cbc	\N
1	140	1893672000000000	job.finish	\\x0000000026a8f98f826c82d46504b961	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xdf449d2430008dcd0cdff6502833a8f3091240c3be016e03f04d9432a8fb7e4c	\N
1	141	1893672000000000	job.start	\\x000000002805b7ebe39b06ac5aa0009b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xd90b26681f4fae871191b410d3ee19781270e5612245212d1cd86c73d7ef978a	\N
1	142	1893672000000000	memory.write	\\x000000002805b7ebe39b06ac5aa0009b	\N	helper	\\x000000008e95366ab61b532962459c2b00000001	\N	\N	\N	\\x0aa7a3f12687f0b10a05bfbf58628c5e3b680e04eb56cfbef59e4ee35b52917f	\N
1	143	1893672000000000	job.finish	\\x000000002805b7ebe39b06ac5aa0009b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x9e414c14ca0a5791560de12be6259b0d5a75a8303a03b12ec30f27aa0c5f17be	\N
1	144	1893672000000000	job.start	\\x000000002a6987cb5be5691df6d18660	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x139a0bdea985a5599bd358a44aea1ec86a605f241333e67f2642e187079fdd61	\N
1	145	1893672000000000	job.finish	\\x000000002a6987cb5be5691df6d18660	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xb488f2c3c4c4bccbf0a1db4a57a21d145740ad30b37b68ba67614217ee332726	\N
1	146	1893672000000000	job.start	\\x000000002b61c312f67517d4b2636454	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x55f4dde9f2fb56e8a9c924d37d30a5f39a9d54beac47cdd250289704d48c4c1d	\N
1	147	1893672000000000	job.finish	\\x000000002b61c312f67517d4b2636454	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x64f304eb8bfd239c8e3d5f4942009f5b854698fc4512af59a626296347405937	\N
1	148	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x010000000001e8f99b12f02c5bb4526951d3adb9a864f3b42858872fb6307c20d8b039fe849e404835f436c95534f48b9b5c26a31176e5	\\x01000000002c1964daddb15101fa90d1018384cde635cefeb4d8d11a693c135415fdf09cfbe68df424ae59e9377b6b30d3f3bc0b4da5d4f8874343e253133294d71722dbd71a2bf327c013e590cc	\\x614cdfb9285ca1cb8b51b7b1a8094d3ca128691cbcba6995a1eb2d40a8e7dede	\N
1	149	1893672000000000	job.start	\\x000000002e852de86b296b43d0a09f05	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x69c3a1bce6ccc6832dafa0ba5a7b6eff0ca94eef5d84ecca99cf2220a9262aaa	\N
1	150	1893672000000000	memory.write	\\x000000002e852de86b296b43d0a09f05	\N	helper	\\x000000009613a2d40eec3f538db7698600000001	\N	\N	\N	\\x1e6a7eaf88c0015f60302a94382b2169be55f47d1819425988cec12f835c5878	\N
1	151	1893672000000000	job.finish	\\x000000002e852de86b296b43d0a09f05	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xe1d06439587c6b26cf522f5d639dc2a8f75f9b6023b793d1798a70a2234483ba	\N
1	152	1893672000000000	job.start	\\x0000000030e84f82b75c8e4f80ecac0b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x4a02cab07164e89003bd4deaf84db0118e3de2466267a2da9a338cc7d1a5fb0c	\N
1	153	1893672000000000	memory.write	\\x0000000030e84f82b75c8e4f80ecac0b	\N	helper	\\x00000000999ff97773bcb33160a2a4b600000001	\N	\N	\N	\\xecdae8e9fbeb7a808e46d91384c7d4d3a9e9d9849e736af09504379f9bcd9508	\N
1	154	1893672000000000	job.finish	\\x0000000030e84f82b75c8e4f80ecac0b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xe87a84cb7cb596b4e944c4fb3bdf57fe77e8ee7c2531e2838b2893306ade9ac9	\N
1	155	1893672000000000	job.start	\\x0000000032a63f80e3ed8f79e4e71599	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xc7858d7df039ed964262da2c086f7bea69e15121530a3a1401e4619e93edf187	\N
1	156	1893672000000000	memory.write	\\x0000000032a63f80e3ed8f79e4e71599	\N	helper	\\x000000009cbc91fe96a4ed6b771de35300000001	\N	\N	\N	\\x357a65b8187f6c2e283d0000f48d20fbe8ffc05bb4efb7c6e17941a84fea6a8d	\N
1	157	1893672000000000	job.finish	\\x0000000032a63f80e3ed8f79e4e71599	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xe5263d9b16effa32c2ef442687fc0a78f8799f1f9d071f291acdb1d9420da8ba	\N
1	158	1893672000000000	job.start	\\x00000000345cff98705aa6d0207fad31	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x39f0985bebcf348aa1104535b6afd3d7beb8f6536e45d499c746bcf2e25e7e4f	\N
1	159	1893672000000000	memory.write	\\x00000000345cff98705aa6d0207fad31	\N	helper	\\x000000009f700907fdfc59cf6d55cab500000001	\N	\N	\N	\\x4053a002e459f9b2a47ed1638b03bcff97df6d2f2c9c35ec2779d330b2ff7e6f	\N
1	160	1893672000000000	job.finish	\\x00000000345cff98705aa6d0207fad31	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x12dab8e7f0a6c6a8ad14fb0253b58724eed24023ba31f7fc9faa8536a2ae5a1a	\N
1	161	1893672000000000	job.start	\\x000000003672ce7e4015196f180112db	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xa32f8c1fa9f1e1a4f9ac8aa1d135cf33088c9d79cf5b3c3c3ce3f4e93cf2f2f5	\N
1	162	1893672000000000	memory.write	\\x000000003672ce7e4015196f180112db	\N	helper	\\x00000000a265ce452051756cf54c999200000001	\N	\N	\N	\\x93885d1f929c397fb3e92ead76ea09710cb63da5b874c194fc77ab38fb98098e	\N
1	164	1893672000000000	job.start	\\x00000000383cba37c4cf8cc1f2729662	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xfeeedae77919f39cb6e1036f04e0d3900ba78cfafe6e032ca021e327e620cd69	\N
1	165	1893672000000000	memory.write	\\x00000000383cba37c4cf8cc1f2729662	\N	helper	\\x00000000a57c2ed5690261121e8a264800000001	\N	\N	\N	\\x35c0fb6ab5e7e268306a19ba89269b7fa11be7e2bfc6644cf35fc9ae26a8c0c0	\N
1	166	1893672000000000	job.finish	\\x00000000383cba37c4cf8cc1f2729662	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xf21156d8d6110553b96cc32b9eaaff12abb4a59a8a9d3ba8b9561575b1825864	\N
1	167	1893672000000000	job.start	\\x000000003946e633d5ba5ad359922a41	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x156766691792e8215bfd39ecf735f9c002c9e4a5e0556037ab68cb5f11eadcf1	\N
1	168	1893672000000000	memory.write	\\x000000003946e633d5ba5ad359922a41	\N	helper	\\x00000000a57c2ed5690261121e8a264800000002	\N	\N	\N	\\x21c2d4df24bae311c7ed9faea1f9c78343e5d44d6ad42f54a1519d3b467c4bf8	\N
1	169	1893672000000000	job.finish	\\x000000003946e633d5ba5ad359922a41	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x17bd6c4fbef77381feef95e85b48a1dc675ab8e39501f540e2c26813ac051711	\N
1	170	1893672000000000	store.backup	\N	\N	\N	\N	{"backup":"98aa9eddcb584f93dbb7a94769be2c76"}	\N	\N	\\x2b701e20a836f1682b7a19421d26920a1a4834ad6680dd64050f2686f7d10cbd	\N
1	171	1893672000000000	subject.memories	\N	\N	\N	\\x000000009613a2d40eec3f538db7698600000001	\N	\N	\N	\\xc922da617af3281daebb99c746280d3c6926fe4fed61bc749d53782c7e53881f	\N
1	172	1893672000000000	memory.forget	\N	\N	\N	\\x000000009613a2d40eec3f538db7698600000001	{"by":"person"}	\N	\N	\\x56177b1ab509d4b16b2bb5f4673b4ac023be8dd4296c9f14bf566f212fbd2b2c	\N
1	173	1893672000000000	subject.memories	\N	\N	\N	\\x00000000999ff97773bcb33160a2a4b600000001	\N	\N	\N	\\x0bdf48d310424774d300895be417452d9d7cd4bf3d9654424888774411986a05	\N
1	174	1893672000000000	memory.correct	\N	\N	\N	\\x00000000999ff97773bcb33160a2a4b600000002	{"by":"person"}	\N	\N	\\xa2b1b9d3de222b5a93a1d8195b248dce07124274b5eb79b432e9b2efb14bb6d2	\N
1	175	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"support"}	\N	\N	\\x941364723854f6aae8768a349220bb08e5493e63416f1e5218323f0c1736669e	\N
1	176	1893672000000000	subject.consent	\N	\N	\N	\N	{"purpose":"quality"}	\N	\N	\\x33c41bc8268a73b8701c548e5df990d9af3a507a261770d295370b3b0779d605	\N
1	177	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000b1b7e54e2432d7fae11cabe2","reference":null,"found":true,"purpose":"support","withdrawal":true}	\N	\N	\\x2e96ccc884fbcccb4555a0199948111fea0db4aabd20840bad465321242bfc2a	\N
1	178	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000b1b7e54e2432d7fae11cabe2"}	\N	\N	\\xeb27497c9e3fa1ce31fb496743d33f3070cc5a746106df01044848df49524e79	\N
1	179	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000b30b48218e33f448d51c7e71","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb45269515fc71e1b7971a1439e0decbd52bce0084c69b558c920290301070976b93c1b2552dc62c458b7	\\x01000000003598a55148882cb4c3b0b4b0751fd0bc7c5e1c79a8fbf1875d33a23204946ee2e082db945a6e30d13c1fca9e2f7f76e0e298c0a3685e878ce9b4363c043c	\\x66492b4e4c3964ebff7d01edfde6da7fe390d45147b061384a43508b8a56f123	\N
1	180	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000b30b48218e33f448d51c7e71","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873e4d361977d0eae6b077569d1c29160373b50a6bff47329ca1dc3b7df4a8e78aec4a8ae78c8974	\\x01000000003598a55148882cb4c3b0b4b0619fb8c32e5983981c839393fc6e6b4cd5cb92298a542c9fa5dc82329ebeb55c9baaa6dc5d13cfe9e4c5ae1b90123f5b303da9f8	\\x012f2f1c0cb380fcf21c1bfe86a990a63bba265f56ca5f230c63680d50b0ae1a	\N
1	181	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000b3a7eba176b4d471eb3b728a","reference":null,"found":true,"purpose":"support","withdrawal":false}	\\x0100000000137ddbce3577b3bb66cb873ecc2775c6f227af810304ac51217032ac88718f90540efdc973353b3e28b2bfb8776506bc5187	\N	\\x741985c7b57061eb9ea0536cda5ad2a437e3ed32a87279d7f3ff297e10f7b156	\N
1	182	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000b3a7eba176b4d471eb3b728a"}	\N	\N	\\x86b871016649186d527a5908613fb08de460ab4396b550771726f7b04d39fc98	\N
1	183	1893672000000000	subject.adopt	\N	\N	\N	\N	\N	\N	\N	\\xfeac753ef8cdc1857f388b1e893cfd7c51ed7082562f27dbafc64b6985284eb5	\N
1	184	1893672000000000	subject.unlink	\N	\N	\N	\N	\N	\\x010000000001e8f99b12f02c5bb452695153b63aa6ba5b09c482a770851ced268ec74fc78cf735620f2386765b92ec35359260f7830aa8	\\x01000000002d8aeb99bf859694dc06e4216f973319f23198bce5d5677bd8f72e318f258d9f3899d9bc0c0bc39d5d832138a4f50b0661f528498ff1f476a420bdb834123ac2f50e18	\\x9484347b15dee17fda286a977933ebe0cbb0ad99afff4965d20f46fbba735d29	\N
1	185	1893672000000000	memory.split	\N	\N	\N	\\x809d5fb9c577acab116ee24edebed06a00000002	{"from":"00000000a57c2ed5690261121e8a2648"}	\\x010000000001e8f99b12f02c5bb45269514a20107ba04226cd9badc2cc4890416711ea80343aa71dd9bf735ec62350d37c37b9054be264	\N	\\xa7caffeac70dc8d2320699c390f85c187065cc74859020e85453c5cd9f93884e	\N
1	186	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null,"found":true}	\\x010000000001e8f99b12f02c5bb452695141fe369c51b36f8ac15ad7a947f7be3d50326f66374e55c6d2856252257b5eb74945d630a292	\\x0100000000255da1044e620f5bc41957e4eaed0b2b8622db5f2e2ca8de8a1667b66809180055d8eeaf2c7b739b23401942712fbf55ed10830901b3b8b636523ef07d2f	\\x27636d370061116dfdd70ecca200884608431794fb781edf7f21e24832e880c0	\N
1	187	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x010000000001e8f99b12f02c5bb4526951f4ce2924a3182a3c77f11ad063fddee0c0be150bf8bb0ade8a83645fe6f35c2adfe2dfe98ed1	\N	\\x23569045b2d32e3b7a6dbc71fc7050fe79f96b451aa261eb940d5d5c1b71fe2f	\N
1	188	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null,"found":true}	\\x010000000001e8f99b12f02c5bb4526951f1c0c6e798941d689eff8dc4d55566bd99848ed87e061f4de39f2b9ef240e2bc573752c4a30f	\\x01000000002700039f0c8770fb89d1d5757cd5ab0b9f3162c67dd330600b4d509ad0bf7673dd6406945192f960ffb1c344fb6034c1281657658ed99ebe5a633b6470a2	\\x097670c0b466948501a58b3f86c55aba39eea69b2ece860ceb5e269c49e24499	\N
1	189	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x010000000001e8f99b12f02c5bb4526951605209bfb69376d0f755ee8183fd17eb8b9e9d37799c340d2a7641a1cc96f666a4f223ea4a7d	\N	\\xf9dd65ac40884a9b43e83e0e7565b7aee9447b786e8c8a3547a7405b119637b8	\N
1	190	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000bec928fe333b8abb7afac3da","kind":"subject_restriction"}	\\x010000000001e8f99b12f02c5bb4526951ec4cc6a58588549919e167f12ff257778861824a51009f901d5caf03c7d76b2a43e8a97505c6	\\x01000000002700039f0c8770fb89d1d575a30c28089b40f2c0a0ad905f8291088782f98169489bdc9cb4381c24bec3d7eeba9698946e7c48cdd661c79d52f467c3b642f5e7	\\x8692b4920c3f312a7955a2d1f23701890786a80f5f832972e7f93a05ebf1eaf3	\N
1	191	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000bec928fe333b8abb7afac3da","kind":"subject_restriction"}	\\x0100000000137ddbce3577b3bb66cb873e99d2fe32a578c1d79a171a933ea268e23fac6501056d3c69a8512b391cfb469458c3f31751d5	\\x01000000002700039f0c8770fb89d1d575bcbff8867aefa8642bf6b3fd4b4e6a0b5c68544549e4635bb469d2744e3f2383d8293cf2527b1172f02120652839fcc672ece185	\\x7632eb28be582eff3de8fde7ca5e71fbd1db47c534879357b0337461b0d5550b	\N
1	192	1893672000000000	subject.restrict.lift	\N	\N	\N	\N	{"purpose":null,"change":"00000000bec928fe333b8abb7afac3da"}	\\x0100000000137ddbce3577b3bb66cb873ed4bd05f2d68852679649bd6ce77d01c9fe5e5eb64930b6972a41e25f826f6c2499681a2b814d	\\x01000000002700039f0c8770fb89d1d57528165dbd093aef8ec3f4a251d4c7fde549af820b2996d8cad14d8f8d55d04febedd99fe85384765b80c23d1ad13d05aad81dd341	\\x9aef761c824976a2d4b6fe687b1316063281d19836a5f2182ebd1a96b4fd0023	\N
1	193	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"00000000c146e2104f9fa70d1d1afb00","target":"subject","agent":null,"job":null}	\\x010000000001e8f99b12f02c5bb45269513812a46d46452c37242334f2cd10b3e7f2957f5cce65bcde53b74c6ae9dde032f1973864e69b	\\x0100000000231cecb53a1eea3ae8a5213dd689c1eb080a4e00073aaa828619e6dd4e0bbaf1edb336524d0ba3a71ff3d43fcfb7a897db4f4f4567e83a2821e6cdc5e2b700da5874	\\x9724b7281bc63847eb26bdd17861c29e918881cb55e73e441bb2e87df7ff5653	\N
1	194	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000c265d3d16f55b94cd28988ae","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb45269513e45e7a23305e487aa5d855710d13166f31d49282fe390e71596ee97c7a67743d50cc11e6e35	\\x0100000000231cecb53a1eea3ae8a5213dbb0c11481abb79026e7ae7c3c7a8183198d48bfcea2bb20bce2829a18b122b4cb6a6e3f2c107467ae9c55753f8c6dee5be93	\\x713d0da929a76da15016034a08896e795ef38650612244f2fc9241f7b359a0c3	\N
1	195	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000c265d3d16f55b94cd28988ae","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873e6577f741f175b617e3fcc2dcc22b7dec91865b3c9d819a6e9012013c2b1109d80bdd17ca0316	\\x0100000000231cecb53a1eea3ae8a5213d803e0bfd14ca3471aeb423238d0a35363fda189f43e7f620e47cd54c01d2bb0e9876454f4da93ead2e58c4667836bb574ee3d4dd	\\x553275d0a0b73ef74a4539869eff384ba0bb213404280b272aac12094ce83368	\N
1	196	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000c282e949b681b22c687b984d","reference":null,"found":true}	\\x0100000000137ddbce3577b3bb66cb873e7bb1a388795cf0d0af3e0323a75e30477e7018b3b41e76b0b97e9ce0c892a4a18ccb1e05eb06	\N	\\xfe0715461ab6e1e958d3c7eadeab847c44112751d0892a5bf0e981cd3866ea5c	\N
1	197	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000c282e949b681b22c687b984d","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\x17b5d2553f2deaa8f07f39a8756370fe99ceeafe1ff58c9d91f6e6c2907cfcce	\N
1	198	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"00000000c653419e90faf8c74363d80a","target":"subject","agent":null,"job":null}	\\x010000000001e8f99b12f02c5bb45269513175e5a29898afb72f50e4a37cbeefa004099ee35a27e2c091b7867461ecb8fecf71d712611c	\\x010000000029791ce10f4422ffb92f4c91eaf3423d54ce7d8491f18746c115574a28d1eaee23e6f5929489839d02c695a6340f773560328a1fc9a8459301db1e3129bd67ada51b	\\xbbdc542e91e10283b9007eb69bd9e6eb3d3dc94bc79fb158c77ee90a51b51700	\N
1	199	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000c7ea35298b85d8d42827d228","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb45269511d2ba72a8383747a4e56ee69b45539a0ac70d7a8ebf65afc2b8b66370795f2f6ccfd663421a0	\\x010000000029791ce10f4422ffb92f4c914a8a91f320e00d3904f4d681464354c500a4aa2f13e58aebb71f6bf424c4534a81239fb50919e2a131f9429db67226b9350b	\\x865287391ca62872ab44eb70abffcfc41a047390cd63ade162b7508378ecc7d5	\N
1	200	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000c7ea35298b85d8d42827d228","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873e90eec4d336c5e61fa98621a1c3eb0072fbf8c898a9c3d43d368997b48dd8eb0d84b64935c31f	\\x010000000029791ce10f4422ffb92f4c91032a2707cb7b8eba82ca7e9488fb512242207446c32ce3732e598b315bb33ab906644f9b51c1961315f1fd4ba6d5d70404bdb01f	\\x9cfeda7d7e92433a76154e8aca9e0f05fabf5ea0a682fe9d073756be36b05988	\N
1	201	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000c7ca3336b30588db750f998b","reference":null,"found":true}	\\x0100000000137ddbce3577b3bb66cb873e09a72abde2a7ab6073ac1478c0700ca9acb0677f0f1a21badd7b60d91f3d1e761041f494ba63	\N	\\x72175055e9d1f2f70ac0a8b2dce10da12c8a607f9733643c979964d2ac43258d	\N
1	202	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000c7ca3336b30588db750f998b","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\x19ac02a9f341dda7285686f2a2c340afe3e0600cac5185d6be0e1e5054249a0a	\N
1	203	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000cb6302085a866967b574d105","kind":"hold.release"}	\\x010000000001e8f99b12f02c5bb4526951389a77ed26e7466b0fce2a4ebe956a69688477357ddb1a9658eb73cad66de97fbaa4606f51bf	\\x0100000000231cecb53a1eea3ae8a5213d8ae2c11bd8974ab4d9bf9b0d1a01478bc41e6ff09d15e01a08608af5ee8130ddb070090dff35a07efbcc1bcbb3fca14ac0aa9b6b	\\xabe7b0ba460d93612fd07d46756f61fbdc4ef56adb0f5dace4832998bcdbbeab	\N
1	204	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000cb6302085a866967b574d105","kind":"hold.release"}	\\x0100000000137ddbce3577b3bb66cb873efb52c858989fe155d05dd89148783cc234ab3c0ae58ff78bce51ee2ecc30b1df0984e9285181	\\x0100000000231cecb53a1eea3ae8a5213decb7eeaeab11716aa82319116e462faceca689ff99d542eae565011bd23fda100e8bebab100c944dddd7b6d160db74225ceee50d	\\x21b4ae82942df86a5e08afd0e6f1df19b7905c1de17e4569b2c260ae4392105b	\N
1	205	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"00000000c146e2104f9fa70d1d1afb00","target":"subject","agent":null,"job":null,"change":"00000000cb6302085a866967b574d105"}	\\x0100000000137ddbce3577b3bb66cb873ec136b937c70a7d036fc8a4e7110da90c1f4d0a267dfbad2468f35099936d2af03cb150418b60	\\x0100000000231cecb53a1eea3ae8a5213dd58c78a02364d01affdf01357a7c3646353fdd050c89f6b9d93f1eb78f9aaa715982800feed1340ff2b2b197cff6b9a905eac657	\\xe8d32fc2725f7d524d0797f2186e1985fe8e2799156b3bd11ccf45de17a6e0c3	\N
1	206	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000c282e949b681b22c687b984d"}	\N	\N	\\xca399a9fb48cb0e73a0459fd47d05cc4c131202a7ff1b17abf4b2f476a7a7045	\N
1	207	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000cfd7b5f9eeea56bcb71f9489","kind":"subject.erase"}	\\x010000000001e8f99b12f02c5bb4526951ddcf52311bd4cc0e60a4ce0f099459e7f86d599ae19f2818835604ef98afe2f006cfa0e43808	\\x010000000021db08ba458cd227180a2eedfe155b398edde876ab603112e42c00c368f4a1c0265b84657c3ff46ef620e61b2ed9f61cf01dfbaba56707b5c1a3c8750253	\\xbc5becb6b083372a8f03dcb2161790f5a511931e6300430608ad9fcfe068ebd8	\N
1	208	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000cfd7b5f9eeea56bcb71f9489","kind":"subject.erase"}	\\x0100000000137ddbce3577b3bb66cb873e1040b4dca76e5934a5fa7eb6f79c7e8651b459468162b1d6ef9ab2c242c0cc95f1a3a3e982be	\\x010000000021db08ba458cd227180a2eed2cbe10068313fc87340b0d6e58c8cb2760f2ab668ccb8b9c22d1f0f74b2a07046b27b1105c69be2c9672271b7730a9b9e5cf9b6c	\\x3afbe31beef9b1b5f5701bd4353fea2eeb2ea21a66dc0426fbac5518ebc403a9	\N
1	209	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000cf86e7b237511f098fe92489","reference":null,"found":true}	\\x0100000000137ddbce3577b3bb66cb873e67719075741bce20aaa89130c4792bc7185d4d49c6bc0a12139b50fbc01183ec23e2d6b9e233	\N	\\x6e432e5ed566a3d9e4f55e7de63f25f5c65946c311e20f19d888d981bb020626	\N
1	210	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000cf86e7b237511f098fe92489"}	\N	\N	\\x59adaa173b514c9bef5a59cc735b94703a1179333a9b51aebe060dc1cf77c487	\N
1	211	1893499200000000	store.restore	\N	\N	\N	\N	{"backup":"b8470b941517358271e9bd9e9211336f","taken_at":"2030-01-03T12:00:00Z","replayed":0,"ledger_missing":false,"continues":{"origin":"keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345","leaves":210,"root":"WOXtpn6mIjNirz5NhlVsKMkpceRKZ78B5DL/2G5WJ8c="}}	\N	\N	\\x6f290897bb7cb079b57938a6dbfee14d03df1d01fab5947f806187d708ea79ac	\N
\.
COPY keepfor.audit_checkpoints (tenant, seq, hash, leaves, note, mac) FROM stdin;
1	1	\\xbea76c962dcc89472969a30f6ac7ea0f95063364ef563bd2f58d6ba89d2b8244	1	keepfor/640a415e34e640c5ddc8f2846aa85b13\n1\nC4HlmuUqtxI3S7WvY3JnOtQppGd4WC9bFUQrxt2jdjA=\n\n— keepfor/640a415e34e640c5ddc8f2846aa85b13 8DkhX2Cqc9QWnlEglu89MibW+oET1H0tcNKw16rv9duaBECmhiQpHpVbIT0I4XLE5EmiQFnuisXGIo2ahSXusa5Uhwc=\n	\\x2a31fc4d562e6953ebcadd37fa9bc378
1	68	\\x29816657e0c0de2caa9052a48e752716712f36a4847eecd238b27f699159a79a	68	keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345\n68\nE9xcrKewgGt32NVQzY9wx/S7BPAHRFC23p5myEEoHnA=\n\n— keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345 buRCwTZ93ih1Hmr2RERJexuN8GBOYs8AZpd/SVrxM+8/0y6/RAb6a+L8I1Fr+6NvpkZxne81WO4bf+lxLwuJ5jRWuQA=\n	\\x9257ed61385f41470557782b22829906
1	128	\\xbd533b70bf97a6e6dda1247f20d0d6ceef58a6ba84e8aed95e0e5e09e4889c69	128	keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345\n128\nFcqJWW+BGbzzEwGV1dyG9VM0x1pggbC4+3tE+/kQZnM=\n\n— keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345 buRCwUUSfvoJpcsKrLJb5k+Ca6TODr5a0Y1o2i/tksVz/XqP1waMuhJGpH2+YgyJYYJcPzLCqVM1guUqcmu4G7skPAM=\n	\\x09ac31b69dbcd4b6124258a335dbfa5e
1	169	\\x17bd6c4fbef77381feef95e85b48a1dc675ab8e39501f540e2c26813ac051711	169	keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345\n169\ndlfOMlRHhjq8Q5xLRN7F18tfpV1SMFPAg3uFvS/6FuE=\n\n— keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345 buRCwUbeEx4TDPDi/Duq2dmOBRYDVwn+HxMoTHUhMPzs13/xejYxUw841tMnPeC4Y9Ggl3ruJEbfme23MXJXpq9npwI=\n	\\x32a741c18484e72af42addb55e6887b2
1	210	\\x59adaa173b514c9bef5a59cc735b94703a1179333a9b51aebe060dc1cf77c487	210	keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345\n210\nWOXtpn6mIjNirz5NhlVsKMkpceRKZ78B5DL/2G5WJ8c=\n\n— keepfor/640a415e34e640c5ddc8f2846aa85b13/a62e2ad7921c2f80cdef54ba9150b345 buRCwaVBGhVsUqKQaxw7EireiKgb7BUYmUtAod/Hov3xnJtyJUmBDSsAbszH90Oxn9FFUEj7zUXZRtFZh4dItJnflAw=\n	\\x70cce4a8bfb756e32daf6968d767d5ac
\.
COPY keepfor.audit_gaps (tenant, first, last, before, after, signature) FROM stdin;
1	1	3	\\x	\\x80241985ff857c03cf21345360943bfcbf2d45ecffcb01d2d196f1c2be8184d9	68af1aaa2a0eebd6f428130fd955d8897809a32735c055596e3ca10245547426e464fff26ed43b20b5f2fcf9591bb311561bdc9935a5d9bb783ff9e4ddb91b01
\.
COPY keepfor.audit_index (tenant, target, seq) FROM stdin;
1	\\x0000000001e8f99b12f02c5bb4526951	4
1	\\x0000000001e8f99b12f02c5bb4526951	5
1	\\x0000000001e8f99b12f02c5bb4526951	6
1	\\x0000000001e8f99b12f02c5bb4526951	7
1	\\x0000000001e8f99b12f02c5bb4526951	8
1	\\x0000000001e8f99b12f02c5bb4526951	18
1	\\x0000000001e8f99b12f02c5bb4526951	45
1	\\x0000000001e8f99b12f02c5bb4526951	57
1	\\x0000000001e8f99b12f02c5bb4526951	58
1	\\x0000000001e8f99b12f02c5bb4526951	59
1	\\x0000000001e8f99b12f02c5bb4526951	60
1	\\x0000000001e8f99b12f02c5bb4526951	61
1	\\x0000000001e8f99b12f02c5bb4526951	62
1	\\x0000000001e8f99b12f02c5bb4526951	63
1	\\x0000000001e8f99b12f02c5bb4526951	64
1	\\x0000000001e8f99b12f02c5bb4526951	67
1	\\x0000000001e8f99b12f02c5bb4526951	69
1	\\x0000000001e8f99b12f02c5bb4526951	78
1	\\x0000000001e8f99b12f02c5bb4526951	105
1	\\x0000000001e8f99b12f02c5bb4526951	117
1	\\x0000000001e8f99b12f02c5bb4526951	118
1	\\x0000000001e8f99b12f02c5bb4526951	119
1	\\x0000000001e8f99b12f02c5bb4526951	120
1	\\x0000000001e8f99b12f02c5bb4526951	121
1	\\x0000000001e8f99b12f02c5bb4526951	122
1	\\x0000000001e8f99b12f02c5bb4526951	123
1	\\x0000000001e8f99b12f02c5bb4526951	124
1	\\x0000000001e8f99b12f02c5bb4526951	127
1	\\x0000000001e8f99b12f02c5bb4526951	148
1	\\x0000000001e8f99b12f02c5bb4526951	179
1	\\x0000000001e8f99b12f02c5bb4526951	184
1	\\x0000000001e8f99b12f02c5bb4526951	185
1	\\x0000000001e8f99b12f02c5bb4526951	186
1	\\x0000000001e8f99b12f02c5bb4526951	187
1	\\x0000000001e8f99b12f02c5bb4526951	188
1	\\x0000000001e8f99b12f02c5bb4526951	189
1	\\x0000000001e8f99b12f02c5bb4526951	190
1	\\x0000000001e8f99b12f02c5bb4526951	193
1	\\x0000000001e8f99b12f02c5bb4526951	194
1	\\x0000000001e8f99b12f02c5bb4526951	198
1	\\x0000000001e8f99b12f02c5bb4526951	199
1	\\x0000000001e8f99b12f02c5bb4526951	203
1	\\x0000000001e8f99b12f02c5bb4526951	207
1	\\x0000000002ccb2e20da3ed0f47a5bd09	6
1	\\x0000000002ccb2e20da3ed0f47a5bd09	10
1	\\x0000000002ccb2e20da3ed0f47a5bd09	11
1	\\x0000000002ccb2e20da3ed0f47a5bd09	12
1	\\x0000000002ccb2e20da3ed0f47a5bd09	13
1	\\x0000000002ccb2e20da3ed0f47a5bd09	14
1	\\x0000000002ccb2e20da3ed0f47a5bd09	15
1	\\x0000000002ccb2e20da3ed0f47a5bd09	16
1	\\x0000000002ccb2e20da3ed0f47a5bd09	17
1	\\x0000000002ccb2e20da3ed0f47a5bd09	18
1	\\x0000000002ccb2e20da3ed0f47a5bd09	19
1	\\x0000000002ccb2e20da3ed0f47a5bd09	20
1	\\x0000000002ccb2e20da3ed0f47a5bd09	21
1	\\x0000000002ccb2e20da3ed0f47a5bd09	22
1	\\x0000000002ccb2e20da3ed0f47a5bd09	23
1	\\x0000000002ccb2e20da3ed0f47a5bd09	24
1	\\x0000000002ccb2e20da3ed0f47a5bd09	25
1	\\x0000000002ccb2e20da3ed0f47a5bd09	26
1	\\x0000000002ccb2e20da3ed0f47a5bd09	27
1	\\x0000000002ccb2e20da3ed0f47a5bd09	28
1	\\x0000000002ccb2e20da3ed0f47a5bd09	29
1	\\x0000000002ccb2e20da3ed0f47a5bd09	30
1	\\x0000000002ccb2e20da3ed0f47a5bd09	31
1	\\x0000000002ccb2e20da3ed0f47a5bd09	32
1	\\x0000000002ccb2e20da3ed0f47a5bd09	33
1	\\x0000000002ccb2e20da3ed0f47a5bd09	34
1	\\x0000000002ccb2e20da3ed0f47a5bd09	35
1	\\x0000000002ccb2e20da3ed0f47a5bd09	36
1	\\x0000000002ccb2e20da3ed0f47a5bd09	37
1	\\x0000000002ccb2e20da3ed0f47a5bd09	38
1	\\x0000000002ccb2e20da3ed0f47a5bd09	39
1	\\x0000000002ccb2e20da3ed0f47a5bd09	41
1	\\x0000000002ccb2e20da3ed0f47a5bd09	42
1	\\x0000000002ccb2e20da3ed0f47a5bd09	43
1	\\x0000000002ccb2e20da3ed0f47a5bd09	44
1	\\x0000000002ccb2e20da3ed0f47a5bd09	46
1	\\x0000000002ccb2e20da3ed0f47a5bd09	47
1	\\x0000000002ccb2e20da3ed0f47a5bd09	48
1	\\x0000000002ccb2e20da3ed0f47a5bd09	49
1	\\x0000000002ccb2e20da3ed0f47a5bd09	50
1	\\x0000000002ccb2e20da3ed0f47a5bd09	51
1	\\x0000000002ccb2e20da3ed0f47a5bd09	52
1	\\x0000000002ccb2e20da3ed0f47a5bd09	53
1	\\x0000000002ccb2e20da3ed0f47a5bd09	54
1	\\x0000000002ccb2e20da3ed0f47a5bd09	55
1	\\x0000000002ccb2e20da3ed0f47a5bd09	56
1	\\x0000000002ccb2e20da3ed0f47a5bd09	57
1	\\x0000000002ccb2e20da3ed0f47a5bd09	58
1	\\x0000000002ccb2e20da3ed0f47a5bd09	59
1	\\x0000000002ccb2e20da3ed0f47a5bd09	60
1	\\x0000000002ccb2e20da3ed0f47a5bd09	61
1	\\x0000000002ccb2e20da3ed0f47a5bd09	62
1	\\x0000000002ccb2e20da3ed0f47a5bd09	63
1	\\x0000000002ccb2e20da3ed0f47a5bd09	64
1	\\x0000000002ccb2e20da3ed0f47a5bd09	65
1	\\x0000000002ccb2e20da3ed0f47a5bd09	66
1	\\x0000000002ccb2e20da3ed0f47a5bd09	67
1	\\x0000000002ccb2e20da3ed0f47a5bd09	68
1	\\x000000000373ed37f85e0579730bedcf	7
1	\\x000000000481e47950dd032b45e2b1b9	9
1	\\x000000000481e47950dd032b45e2b1b9	40
1	\\x000000000481e47950dd032b45e2b1b9	100
1	\\x00000000065ca4fe5631f871a4145d0f	10
1	\\x00000000065ca4fe5631f871a4145d0f	11
1	\\x00000000065ca4fe5631f871a4145d0f	12
1	\\x00000000065ca4fe5631f871a4145d0f	13
1	\\x00000000065ca4fe5631f871a4145d0f	14
1	\\x00000000072c53ceb0ecf518a5606085	15
1	\\x00000000072c53ceb0ecf518a5606085	16
1	\\x00000000072c53ceb0ecf518a5606085	17
1	\\x00000000072c53ceb0ecf518a5606085	18
1	\\x00000000096247ca3367ae06f48e1ac9	19
1	\\x00000000096247ca3367ae06f48e1ac9	20
1	\\x00000000096247ca3367ae06f48e1ac9	21
1	\\x000000000b2a34288794dfca517d747f	11
1	\\x000000000b2a34288794dfca517d747f	12
1	\\x000000000be5288043a365d07fde597f	22
1	\\x000000000be5288043a365d07fde597f	23
1	\\x000000000be5288043a365d07fde597f	24
1	\\x000000000be5288043a365d07fde597f	25
1	\\x000000000be5288043a365d07fde597f	26
1	\\x000000000be5288043a365d07fde597f	27
1	\\x000000000be5288043a365d07fde597f	28
1	\\x000000000be5288043a365d07fde597f	29
1	\\x000000000be5288043a365d07fde597f	30
1	\\x000000000be5288043a365d07fde597f	31
1	\\x000000000be5288043a365d07fde597f	32
1	\\x000000000be5288043a365d07fde597f	33
1	\\x000000000be5288043a365d07fde597f	34
1	\\x000000000be5288043a365d07fde597f	35
1	\\x000000000be5288043a365d07fde597f	36
1	\\x000000000be5288043a365d07fde597f	37
1	\\x000000000be5288043a365d07fde597f	38
1	\\x000000000be5288043a365d07fde597f	39
1	\\x000000000e99a92e12ea3a25b46f5c7b	41
1	\\x000000000e99a92e12ea3a25b46f5c7b	42
1	\\x000000000e99a92e12ea3a25b46f5c7b	43
1	\\x000000000fb8a2f7c3b51c1559bc866f	41
1	\\x000000000fb8a2f7c3b51c1559bc866f	42
1	\\x000000000fb8a2f7c3b51c1559bc866f	43
1	\\x000000000fb8a2f7c3b51c1559bc866f	60
1	\\x000000000fb8a2f7c3b51c1559bc866f	61
1	\\x000000000fb8a2f7c3b51c1559bc866f	62
1	\\x00000000101318a9ebe8df9bcfc7ff76	44
1	\\x00000000117a05f2d8da2b9d546782b3	48
1	\\x00000000117a05f2d8da2b9d546782b3	49
1	\\x00000000117a05f2d8da2b9d546782b3	50
1	\\x00000000117a05f2d8da2b9d546782b3	51
1	\\x00000000117a05f2d8da2b9d546782b3	55
1	\\x00000000137ddbce3577b3bb66cb873e	65
1	\\x00000000137ddbce3577b3bb66cb873e	66
1	\\x00000000137ddbce3577b3bb66cb873e	68
1	\\x00000000137ddbce3577b3bb66cb873e	125
1	\\x00000000137ddbce3577b3bb66cb873e	126
1	\\x00000000137ddbce3577b3bb66cb873e	128
1	\\x00000000137ddbce3577b3bb66cb873e	180
1	\\x00000000137ddbce3577b3bb66cb873e	181
1	\\x00000000137ddbce3577b3bb66cb873e	191
1	\\x00000000137ddbce3577b3bb66cb873e	192
1	\\x00000000137ddbce3577b3bb66cb873e	195
1	\\x00000000137ddbce3577b3bb66cb873e	196
1	\\x00000000137ddbce3577b3bb66cb873e	200
1	\\x00000000137ddbce3577b3bb66cb873e	201
1	\\x00000000137ddbce3577b3bb66cb873e	204
1	\\x00000000137ddbce3577b3bb66cb873e	205
1	\\x00000000137ddbce3577b3bb66cb873e	208
1	\\x00000000137ddbce3577b3bb66cb873e	209
1	\\x00000000144a2ef65bf69787e52cb616	69
1	\\x00000000144a2ef65bf69787e52cb616	70
1	\\x00000000144a2ef65bf69787e52cb616	71
1	\\x00000000144a2ef65bf69787e52cb616	72
1	\\x00000000144a2ef65bf69787e52cb616	73
1	\\x00000000144a2ef65bf69787e52cb616	74
1	\\x00000000144a2ef65bf69787e52cb616	75
1	\\x00000000144a2ef65bf69787e52cb616	76
1	\\x00000000144a2ef65bf69787e52cb616	77
1	\\x00000000144a2ef65bf69787e52cb616	78
1	\\x00000000144a2ef65bf69787e52cb616	79
1	\\x00000000144a2ef65bf69787e52cb616	80
1	\\x00000000144a2ef65bf69787e52cb616	81
1	\\x00000000144a2ef65bf69787e52cb616	82
1	\\x00000000144a2ef65bf69787e52cb616	83
1	\\x00000000144a2ef65bf69787e52cb616	84
1	\\x00000000144a2ef65bf69787e52cb616	85
1	\\x00000000144a2ef65bf69787e52cb616	86
1	\\x00000000144a2ef65bf69787e52cb616	87
1	\\x00000000144a2ef65bf69787e52cb616	88
1	\\x00000000144a2ef65bf69787e52cb616	89
1	\\x00000000144a2ef65bf69787e52cb616	90
1	\\x00000000144a2ef65bf69787e52cb616	91
1	\\x00000000144a2ef65bf69787e52cb616	92
1	\\x00000000144a2ef65bf69787e52cb616	93
1	\\x00000000144a2ef65bf69787e52cb616	94
1	\\x00000000144a2ef65bf69787e52cb616	95
1	\\x00000000144a2ef65bf69787e52cb616	96
1	\\x00000000144a2ef65bf69787e52cb616	97
1	\\x00000000144a2ef65bf69787e52cb616	98
1	\\x00000000144a2ef65bf69787e52cb616	99
1	\\x00000000144a2ef65bf69787e52cb616	101
1	\\x00000000144a2ef65bf69787e52cb616	102
1	\\x00000000144a2ef65bf69787e52cb616	103
1	\\x00000000144a2ef65bf69787e52cb616	104
1	\\x00000000144a2ef65bf69787e52cb616	106
1	\\x00000000144a2ef65bf69787e52cb616	107
1	\\x00000000144a2ef65bf69787e52cb616	108
1	\\x00000000144a2ef65bf69787e52cb616	109
1	\\x00000000144a2ef65bf69787e52cb616	110
1	\\x00000000144a2ef65bf69787e52cb616	111
1	\\x00000000144a2ef65bf69787e52cb616	112
1	\\x00000000144a2ef65bf69787e52cb616	113
1	\\x00000000144a2ef65bf69787e52cb616	114
1	\\x00000000144a2ef65bf69787e52cb616	115
1	\\x00000000144a2ef65bf69787e52cb616	116
1	\\x00000000144a2ef65bf69787e52cb616	117
1	\\x00000000144a2ef65bf69787e52cb616	118
1	\\x00000000144a2ef65bf69787e52cb616	119
1	\\x00000000144a2ef65bf69787e52cb616	120
1	\\x00000000144a2ef65bf69787e52cb616	121
1	\\x00000000144a2ef65bf69787e52cb616	122
1	\\x00000000144a2ef65bf69787e52cb616	123
1	\\x00000000144a2ef65bf69787e52cb616	124
1	\\x00000000144a2ef65bf69787e52cb616	125
1	\\x00000000144a2ef65bf69787e52cb616	126
1	\\x00000000144a2ef65bf69787e52cb616	127
1	\\x00000000144a2ef65bf69787e52cb616	128
1	\\x00000000144a2ef65bf69787e52cb616	144
1	\\x00000000144a2ef65bf69787e52cb616	145
1	\\x0000000015f228e3a32c1419db127177	70
1	\\x0000000015f228e3a32c1419db127177	71
1	\\x0000000015f228e3a32c1419db127177	72
1	\\x0000000015f228e3a32c1419db127177	73
1	\\x0000000015f228e3a32c1419db127177	74
1	\\x00000000165e14132b315871b4ba9d67	75
1	\\x00000000165e14132b315871b4ba9d67	76
1	\\x00000000165e14132b315871b4ba9d67	77
1	\\x00000000165e14132b315871b4ba9d67	78
1	\\x0000000017836a4566e402b83d1838d7	79
1	\\x0000000017836a4566e402b83d1838d7	80
1	\\x0000000017836a4566e402b83d1838d7	81
1	\\x0000000018336e79713f6ef50872681e	82
1	\\x0000000018336e79713f6ef50872681e	83
1	\\x0000000018336e79713f6ef50872681e	84
1	\\x0000000018336e79713f6ef50872681e	85
1	\\x0000000018336e79713f6ef50872681e	86
1	\\x0000000018336e79713f6ef50872681e	87
1	\\x0000000018336e79713f6ef50872681e	88
1	\\x0000000018336e79713f6ef50872681e	89
1	\\x0000000018336e79713f6ef50872681e	90
1	\\x0000000018336e79713f6ef50872681e	91
1	\\x0000000018336e79713f6ef50872681e	92
1	\\x0000000018336e79713f6ef50872681e	93
1	\\x0000000018336e79713f6ef50872681e	94
1	\\x0000000018336e79713f6ef50872681e	95
1	\\x0000000018336e79713f6ef50872681e	96
1	\\x0000000018336e79713f6ef50872681e	97
1	\\x0000000018336e79713f6ef50872681e	98
1	\\x0000000018336e79713f6ef50872681e	99
1	\\x00000000187f92da62134413e5bb2295	24
1	\\x00000000196943803b785d846d573506	25
1	\\x000000001a11fc2e22e74b8e16a2c6bc	26
1	\\x000000001bbbadb82a0fca874f77697d	27
1	\\x000000001beed168e990cb3e831c8202	101
1	\\x000000001beed168e990cb3e831c8202	102
1	\\x000000001beed168e990cb3e831c8202	103
1	\\x000000001c26c238ac279e802dd773b5	28
1	\\x000000001c88aa8ebe38b742580403a9	101
1	\\x000000001c88aa8ebe38b742580403a9	102
1	\\x000000001c88aa8ebe38b742580403a9	103
1	\\x000000001c88aa8ebe38b742580403a9	120
1	\\x000000001c88aa8ebe38b742580403a9	121
1	\\x000000001c88aa8ebe38b742580403a9	122
1	\\x000000001d5bc08aa89ec1a4e877514e	29
1	\\x000000001d73ac427da5faea78cb15f9	104
1	\\x000000001e1ec5fd12b9f46ea37fa48a	30
1	\\x000000001e4d6b7f9e11d0880cdcd29d	108
1	\\x000000001e4d6b7f9e11d0880cdcd29d	109
1	\\x000000001e4d6b7f9e11d0880cdcd29d	110
1	\\x000000001e4d6b7f9e11d0880cdcd29d	111
1	\\x000000001e4d6b7f9e11d0880cdcd29d	115
1	\\x000000001f4e712823bccf33cbe8d7e0	31
1	\\x00000000209842ed4b8db65aadc30c50	32
1	\\x0000000020e0837805dc7a5dc333cab8	129
1	\\x0000000020e0837805dc7a5dc333cab8	130
1	\\x0000000020e0837805dc7a5dc333cab8	131
1	\\x00000000213766d7fc80c93c8c389d26	33
1	\\x000000002203018501a4b62b72c2d1e5	34
1	\\x0000000022f7340d4db13379184ce45c	132
1	\\x0000000022f7340d4db13379184ce45c	133
1	\\x0000000022f7340d4db13379184ce45c	134
1	\\x000000002309f100d97ed8ba2cd8beca	35
1	\\x000000002426efdc2b1dccb9f655d84d	36
1	\\x000000002426efdc2b1dccb9f655d84d	38
1	\\x00000000244ea490dfb7151f4762592b	135
1	\\x00000000244ea490dfb7151f4762592b	136
1	\\x00000000244ea490dfb7151f4762592b	137
1	\\x00000000255da1044e620f5bc41957e4	135
1	\\x00000000255da1044e620f5bc41957e4	136
1	\\x00000000255da1044e620f5bc41957e4	137
1	\\x00000000255da1044e620f5bc41957e4	186
1	\\x00000000255da1044e620f5bc41957e4	187
1	\\x0000000026a8f98f826c82d46504b961	138
1	\\x0000000026a8f98f826c82d46504b961	139
1	\\x0000000026a8f98f826c82d46504b961	140
1	\\x000000002700039f0c8770fb89d1d575	138
1	\\x000000002700039f0c8770fb89d1d575	139
1	\\x000000002700039f0c8770fb89d1d575	140
1	\\x000000002700039f0c8770fb89d1d575	188
1	\\x000000002700039f0c8770fb89d1d575	189
1	\\x000000002700039f0c8770fb89d1d575	190
1	\\x000000002700039f0c8770fb89d1d575	191
1	\\x000000002700039f0c8770fb89d1d575	192
1	\\x000000002805b7ebe39b06ac5aa0009b	141
1	\\x000000002805b7ebe39b06ac5aa0009b	142
1	\\x000000002805b7ebe39b06ac5aa0009b	143
1	\\x0000000029791ce10f4422ffb92f4c91	141
1	\\x0000000029791ce10f4422ffb92f4c91	142
1	\\x0000000029791ce10f4422ffb92f4c91	143
1	\\x0000000029791ce10f4422ffb92f4c91	198
1	\\x0000000029791ce10f4422ffb92f4c91	199
1	\\x0000000029791ce10f4422ffb92f4c91	200
1	\\x0000000029791ce10f4422ffb92f4c91	201
1	\\x0000000029791ce10f4422ffb92f4c91	202
1	\\x000000002a6987cb5be5691df6d18660	144
1	\\x000000002a6987cb5be5691df6d18660	145
1	\\x000000002ad65563c38f5c0ee6b4dbfb	42
1	\\x000000002b61c312f67517d4b2636454	146
1	\\x000000002b61c312f67517d4b2636454	147
1	\\x000000002c1964daddb15101fa90d101	148
1	\\x000000002c1964daddb15101fa90d101	164
1	\\x000000002c1964daddb15101fa90d101	165
1	\\x000000002c1964daddb15101fa90d101	166
1	\\x000000002c1964daddb15101fa90d101	168
1	\\x000000002c1964daddb15101fa90d101	184
1	\\x000000002c9422fcb79a7eb81888db2c	44
1	\\x000000002d8aeb99bf859694dc06e421	148
1	\\x000000002d8aeb99bf859694dc06e421	167
1	\\x000000002d8aeb99bf859694dc06e421	168
1	\\x000000002d8aeb99bf859694dc06e421	169
1	\\x000000002d8aeb99bf859694dc06e421	184
1	\\x000000002d8aeb99bf859694dc06e421	185
1	\\x000000002e852de86b296b43d0a09f05	149
1	\\x000000002e852de86b296b43d0a09f05	150
1	\\x000000002e852de86b296b43d0a09f05	151
1	\\x000000002f9dcc986479ed3a3f3008d6	149
1	\\x000000002f9dcc986479ed3a3f3008d6	150
1	\\x000000002f9dcc986479ed3a3f3008d6	151
1	\\x000000002f9dcc986479ed3a3f3008d6	171
1	\\x000000002f9dcc986479ed3a3f3008d6	172
1	\\x0000000030e84f82b75c8e4f80ecac0b	152
1	\\x0000000030e84f82b75c8e4f80ecac0b	153
1	\\x0000000030e84f82b75c8e4f80ecac0b	154
1	\\x00000000314b280744e9fe72a1b1a4f7	152
1	\\x00000000314b280744e9fe72a1b1a4f7	153
1	\\x00000000314b280744e9fe72a1b1a4f7	154
1	\\x00000000314b280744e9fe72a1b1a4f7	173
1	\\x00000000314b280744e9fe72a1b1a4f7	174
1	\\x0000000032a63f80e3ed8f79e4e71599	155
1	\\x0000000032a63f80e3ed8f79e4e71599	156
1	\\x0000000032a63f80e3ed8f79e4e71599	157
1	\\x00000000334720fe686f313dc6aec611	175
1	\\x00000000334720fe686f313dc6aec611	176
1	\\x00000000334720fe686f313dc6aec611	177
1	\\x0000000033cfa25c9972e3444731ed4c	51
1	\\x0000000034408063fcd5cfd15a0b47cb	52
1	\\x00000000345cff98705aa6d0207fad31	158
1	\\x00000000345cff98705aa6d0207fad31	159
1	\\x00000000345cff98705aa6d0207fad31	160
1	\\x000000003598a55148882cb4c3b0b4b0	179
1	\\x000000003598a55148882cb4c3b0b4b0	180
1	\\x000000003598a55148882cb4c3b0b4b0	181
1	\\x000000003672ce7e4015196f180112db	161
1	\\x000000003672ce7e4015196f180112db	162
1	\\x000000003672ce7e4015196f180112db	163
1	\\x000000003740df498929c5e600aa5aa9	161
1	\\x000000003740df498929c5e600aa5aa9	162
1	\\x000000003740df498929c5e600aa5aa9	163
1	\\x00000000383cba37c4cf8cc1f2729662	164
1	\\x00000000383cba37c4cf8cc1f2729662	165
1	\\x00000000383cba37c4cf8cc1f2729662	166
1	\\x000000003946e633d5ba5ad359922a41	167
1	\\x000000003946e633d5ba5ad359922a41	168
1	\\x000000003946e633d5ba5ad359922a41	169
1	\\x000000003afcbf32883f33538442d21d	183
1	\\x0000000047add75583a3a1e328ff33ba	71
1	\\x0000000047add75583a3a1e328ff33ba	72
1	\\x0000000054c4cd523590c6ac95cf9521	84
1	\\x000000005551996b09c0d68ec3257d7e	85
1	\\x0000000056555f79f2c3ff336baceeac	86
1	\\x0000000057102c897a26c62d450759af	87
1	\\x000000005822c92c83f44f4ef8893822	88
1	\\x00000000596d91c63a12bcd3fe9b6f92	89
1	\\x000000005ad4af4924d3f56877e1bd5c	90
1	\\x000000005bdd43b68ee325aeef791057	91
1	\\x000000005cc9907a5735e642a283f730	92
1	\\x000000005d97b75a68362766a4214885	93
1	\\x000000005e9c95804cfe47070daa142d	94
1	\\x000000005fa92f8f35e271cf8100c108	95
1	\\x00000000605d30ff9b8167e2756c8091	96
1	\\x00000000605d30ff9b8167e2756c8091	98
1	\\x00000000664173c2ac37c1caed8cccc8	102
1	\\x00000000689b78f66822b55e49b99055	104
1	\\x000000006f5ebb47cb7a1a99387573fb	111
1	\\x0000000070702125a171b7b3a6a09ae3	112
1	\\x0000000082016247f72d58f542a3283f	130
1	\\x00000000857105981b9bb113f3063c13	133
1	\\x000000008870a492d595bce5ee031522	136
1	\\x000000008b2fe06f49c41c16cd37287a	139
1	\\x000000008e95366ab61b532962459c2b	142
1	\\x000000009613a2d40eec3f538db76986	150
1	\\x000000009613a2d40eec3f538db76986	171
1	\\x000000009613a2d40eec3f538db76986	172
1	\\x00000000999ff97773bcb33160a2a4b6	153
1	\\x00000000999ff97773bcb33160a2a4b6	173
1	\\x00000000999ff97773bcb33160a2a4b6	174
1	\\x000000009cbc91fe96a4ed6b771de353	156
1	\\x000000009f700907fdfc59cf6d55cab5	159
1	\\x00000000a265ce452051756cf54c9992	162
1	\\x00000000a57c2ed5690261121e8a2648	165
1	\\x00000000a57c2ed5690261121e8a2648	168
1	\\x0197b8f31f6cee26679edc44c3bae731	63
1	\\x0197b8f31f6cee26679edc44c3bae731	123
1	\\x0197b8f31f6cee26679edc44c3bae731	193
1	\\x0197b8f31f6cee26679edc44c3bae731	198
1	\\x053300b087150fde435e16056e642de5	54
1	\\x053300b087150fde435e16056e642de5	114
1	\\x05f4e110fff0d03134af4fa81b816fdf	60
1	\\x05f4e110fff0d03134af4fa81b816fdf	120
1	\\x05f4e110fff0d03134af4fa81b816fdf	148
1	\\x0cd8bcfac2bbdf375e84b4b3e4abf5ce	56
1	\\x0cd8bcfac2bbdf375e84b4b3e4abf5ce	116
1	\\x0cd8bcfac2bbdf375e84b4b3e4abf5ce	175
1	\\x0cd8bcfac2bbdf375e84b4b3e4abf5ce	176
1	\\x1516cbaf94c22d69be66bc419c89925b	186
1	\\x1516cbaf94c22d69be66bc419c89925b	188
1	\\x20bbc00eaee81fe69680e7db4b821bab	65
1	\\x20bbc00eaee81fe69680e7db4b821bab	125
1	\\x20bbc00eaee81fe69680e7db4b821bab	180
1	\\x20bbc00eaee81fe69680e7db4b821bab	191
1	\\x20bbc00eaee81fe69680e7db4b821bab	195
1	\\x20bbc00eaee81fe69680e7db4b821bab	200
1	\\x20bbc00eaee81fe69680e7db4b821bab	204
1	\\x21e449e88a91032d829bd0cd7ff66769	170
1	\\x2e4be12b7097aece3409a47906cc2991	23
1	\\x2e4be12b7097aece3409a47906cc2991	83
1	\\x37c7f965815a22d08ccf542fb6ef12df	192
1	\\x3b852e07cb1f43634935d556b5b0ee72	66
1	\\x3b852e07cb1f43634935d556b5b0ee72	126
1	\\x3b852e07cb1f43634935d556b5b0ee72	205
1	\\x4024a69f4028a348f2a8f9f1985ea6f3	185
1	\\x452e4216084f860c36e42c5e0ba6bf01	171
1	\\x452e4216084f860c36e42c5e0ba6bf01	173
1	\\x4657ec78dd34d3bedf4c2bf0d357c6f4	53
1	\\x4657ec78dd34d3bedf4c2bf0d357c6f4	113
1	\\x5566fd68f477de12de75e7bc6975360d	46
1	\\x5566fd68f477de12de75e7bc6975360d	106
1	\\x55bf7031c0a9f405536ae7e3524e125d	197
1	\\x55bf7031c0a9f405536ae7e3524e125d	202
1	\\x59fe959a32ad65785e1ccc3d6b83e39c	13
1	\\x59fe959a32ad65785e1ccc3d6b83e39c	37
1	\\x59fe959a32ad65785e1ccc3d6b83e39c	73
1	\\x59fe959a32ad65785e1ccc3d6b83e39c	97
1	\\x62cc44e9f80dc1e2a77e94cd4aeeac2f	59
1	\\x62cc44e9f80dc1e2a77e94cd4aeeac2f	119
1	\\x6418ee3010bd57ef32475f2326173bc8	4
1	\\x6418ee3010bd57ef32475f2326173bc8	5
1	\\x65cced9a8ba79274d7c0e99186688f64	172
1	\\x6fa46c750b0dd2ad9de00b3f9cbd0eea	61
1	\\x6fa46c750b0dd2ad9de00b3f9cbd0eea	121
1	\\x72f83a97478b092d28e156e91478cd6d	177
1	\\x72f83a97478b092d28e156e91478cd6d	181
1	\\x72f83a97478b092d28e156e91478cd6d	196
1	\\x72f83a97478b092d28e156e91478cd6d	201
1	\\x809d5fb9c577acab116ee24edebed06a	185
1	\\x84583f2e5daa02cfb2873ba22c17614c	57
1	\\x84583f2e5daa02cfb2873ba22c17614c	117
1	\\x8804fc89d5b4106a2c945d1be45e2da1	174
1	\\x8ab975a35383da0c4da6a9579ba592a1	62
1	\\x8ab975a35383da0c4da6a9579ba592a1	122
1	\\x8ab975a35383da0c4da6a9579ba592a1	187
1	\\x8ab975a35383da0c4da6a9579ba592a1	189
1	\\x93529636f6b66603ec360a37b4cdbfe8	178
1	\\x93529636f6b66603ec360a37b4cdbfe8	182
1	\\x9377465baffff38662a502bf933bb56b	184
1	\\x9933c0f67be0c0c4b44cb132df786c56	183
1	\\x9f6300024193e70655fe6db4be3e34bf	64
1	\\x9f6300024193e70655fe6db4be3e34bf	67
1	\\x9f6300024193e70655fe6db4be3e34bf	124
1	\\x9f6300024193e70655fe6db4be3e34bf	127
1	\\x9f6300024193e70655fe6db4be3e34bf	179
1	\\x9f6300024193e70655fe6db4be3e34bf	190
1	\\x9f6300024193e70655fe6db4be3e34bf	194
1	\\x9f6300024193e70655fe6db4be3e34bf	199
1	\\x9f6300024193e70655fe6db4be3e34bf	203
1	\\xa1017bf68bdb117989f9cd294e1a869c	68
1	\\xa1017bf68bdb117989f9cd294e1a869c	128
1	\\xa1f5354f2457b5dab769b57e264c4f97	47
1	\\xa1f5354f2457b5dab769b57e264c4f97	107
1	\\xa371636963ca66b881ed69f8360f2975	21
1	\\xa371636963ca66b881ed69f8360f2975	81
1	\\xabd32aa1f74277fe5c16d0ab602a55c5	40
1	\\xb3ec343f6e83fdfe5300e8eff6ea73cd	49
1	\\xb3ec343f6e83fdfe5300e8eff6ea73cd	109
1	\\xb441e15f7b76ad2e2a1bc194622e2685	100
1	\\xc4e6fc8e49ae80a3d45ce38a48d76bbb	50
1	\\xc4e6fc8e49ae80a3d45ce38a48d76bbb	110
1	\\xd3a2dec517023f083ffe23c13eeb47fc	58
1	\\xd3a2dec517023f083ffe23c13eeb47fc	118
1	\\xdc115d3c3e49f9667af3c8ef84cf0a66	18
1	\\xdc115d3c3e49f9667af3c8ef84cf0a66	78
1	\\xdc923b690d66dc6d8801b23247415752	8
1	\\xf2be978ddc61428ade9b0677f1979bf8	6
1	\\xf2be978ddc61428ade9b0677f1979bf8	7
1	\\xf2be978ddc61428ade9b0677f1979bf8	69
1	\\xf52632574361ff21d5ae0588977b4b59	45
1	\\xf52632574361ff21d5ae0588977b4b59	105
\.
COPY keepfor.audit_logs (tenant, number, id, after, hash, began_at, mac) FROM stdin;
1	1	\\xa62e2ad7921c2f80cdef54ba9150b345	1	\\xbea76c962dcc89472969a30f6ac7ea0f95063364ef563bd2f58d6ba89d2b8244	1893499200000000	\\xd6f43e352a15dadd6a898ede79ce6cad
1	2	\\xf7a0e39a2832f6c4e6552d1036c0aba5	210	\\x59adaa173b514c9bef5a59cc735b94703a1179333a9b51aebe060dc1cf77c487	1893499200000000	\\xa72baae0f4c3a1b49deba81279bfe074
\.
COPY keepfor.audit_set_index (tenant, target, set) FROM stdin;
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x00000000144a2ef65bf69787e52cb616	\\x5deda962a29a4c05db96f58296cce093
1	\\x00000000144a2ef65bf69787e52cb616	\\xbaf5764c97ae7b9b092629ffa60718b6
1	\\x00000000187f92da62134413e5bb2295	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x00000000196943803b785d846d573506	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001a11fc2e22e74b8e16a2c6bc	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001bbbadb82a0fca874f77697d	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001c26c238ac279e802dd773b5	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001d5bc08aa89ec1a4e877514e	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001e1ec5fd12b9f46ea37fa48a	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000001f4e712823bccf33cbe8d7e0	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x00000000209842ed4b8db65aadc30c50	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x00000000213766d7fc80c93c8c389d26	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000002203018501a4b62b72c2d1e5	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000002309f100d97ed8ba2cd8beca	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x000000002426efdc2b1dccb9f655d84d	\\xabd32aa1f74277fe5c16d0ab602a55c5
1	\\x0000000054c4cd523590c6ac95cf9521	\\xbaf5764c97ae7b9b092629ffa60718b6
1	\\x000000005551996b09c0d68ec3257d7e	\\xbaf5764c97ae7b9b092629ffa60718b6
1	\\x0000000056555f79f2c3ff336baceeac	\\xbaf5764c97ae7b9b092629ffa60718b6
1	\\x0000000057102c897a26c62d450759af	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005822c92c83f44f4ef8893822	\\x5deda962a29a4c05db96f58296cce093
1	\\x00000000596d91c63a12bcd3fe9b6f92	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005ad4af4924d3f56877e1bd5c	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005bdd43b68ee325aeef791057	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005cc9907a5735e642a283f730	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005d97b75a68362766a4214885	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005e9c95804cfe47070daa142d	\\x5deda962a29a4c05db96f58296cce093
1	\\x000000005fa92f8f35e271cf8100c108	\\x5deda962a29a4c05db96f58296cce093
1	\\x00000000605d30ff9b8167e2756c8091	\\x5deda962a29a4c05db96f58296cce093
1	\\x5deda962a29a4c05db96f58296cce093	\\xb441e15f7b76ad2e2a1bc194622e2685
1	\\xbaf5764c97ae7b9b092629ffa60718b6	\\xb441e15f7b76ad2e2a1bc194622e2685
\.
COPY keepfor.audit_sets (tenant, id, salt, members) FROM stdin;
1	\\x5deda962a29a4c05db96f58296cce093	\\x52bda8a1c9037aa1f79e39bfe99a2541	\\x00000000605d30ff9b8167e2756c809100000002000000005fa92f8f35e271cf8100c10800000001000000005e9c95804cfe47070daa142d00000001000000005d97b75a68362766a421488500000001000000005cc9907a5735e642a283f73000000001000000005bdd43b68ee325aeef79105700000001000000005ad4af4924d3f56877e1bd5c0000000100000000596d91c63a12bcd3fe9b6f9200000001000000005822c92c83f44f4ef8893822000000010000000057102c897a26c62d450759af00000001
1	\\xabd32aa1f74277fe5c16d0ab602a55c5	\\xc1ee2c08bec53bace7591716a30fa2fb	\\x000000002426efdc2b1dccb9f655d84d00000002000000002309f100d97ed8ba2cd8beca00000001000000002203018501a4b62b72c2d1e50000000100000000213766d7fc80c93c8c389d260000000100000000209842ed4b8db65aadc30c5000000001000000001f4e712823bccf33cbe8d7e000000001000000001e1ec5fd12b9f46ea37fa48a00000001000000001d5bc08aa89ec1a4e877514e00000001000000001c26c238ac279e802dd773b500000001000000001bbbadb82a0fca874f77697d00000001000000001a11fc2e22e74b8e16a2c6bc0000000100000000196943803b785d846d5735060000000100000000187f92da62134413e5bb229500000001
1	\\xb441e15f7b76ad2e2a1bc194622e2685	\\x827e6a5f1e92f68f97243d472ebf5d69	\\x5deda962a29a4c05db96f58296cce09300000000baf5764c97ae7b9b092629ffa60718b600000000
1	\\xbaf5764c97ae7b9b092629ffa60718b6	\\x52bda8a1c9037aa1f79e39bfe99a2541	\\x0000000056555f79f2c3ff336baceeac00000001000000005551996b09c0d68ec3257d7e000000010000000054c4cd523590c6ac95cf952100000001
\.
COPY keepfor.audit_tiles (tenant, level, number, hashes, seqs, mac) FROM stdin;
1	0	0	\\x0b81e59ae52ab712374bb5af6372673ad429a46778582f5b15442bc6dda376302145ab39563c527ae9ce5e5915efbdc01da1aaf186c7a794305afa253d4330465a61c432c6420a34e8ac953e4d035d292b2b5b73d17dcf681932de9f778e1bdc6fb38d21f630aba02df4ae3fbd7e61df19dc9e7c3d98ecb917f078353e9a56eb8f82c7e5984f5c631db4b88ceea9377fe7779494264865c58edb06738c97d9e8a93179474260966e7dbb030c2c5c7bb5f3fce04d912e77f61298991712784aef65ebb1bd2053a0471594b548238c52e7acd418ea9b1fcd9bfb7bbe5817901e750918f9e97e62ec180667674c650f678d2a355c4b9aba2d8a964e94c675581aa81d76a6873f3f4dde927f57c91c36cff8111416dd6ac7922cd95f084ef9a03012c0c88d5d17aa589d81f749a1ffb583d2e267338caffa2e7553dfb5770bb1a794a3cbb6bae1c9e4ce0a9cd222b1e981a8709165d2fbf3c035e44deca0b2955b365a9ed19d9460c7c5f1e5e497d930eb447ec2dfaf05bbbcd0efb9e85fbb1d683bd9e027c60e6b0e337fc9456f2d9666310e085c4bd0bf63b47443d2ffa74e730ccb75f9eb6b809c6ca42831cfe9599f7a4dd7dac66f2ff06ec0d6aea813507bcbecb0e16058163f02416caf4e3aae8ca5863d2497b2ff661f305ad50cc70cea6ddac60b5c06b8de4cdff3777dff23f151973eadf8a8802631821b20121964db85df0d9a2ec09b2c200aa521dd74e8963971bef7c2f3d341945d64045a24598948bab8b7d58fbba3b96701a3e60f5e7d0aceb8255b21a5cdc06323760bd9882d34287fac2dd95854ea5cd3a829a327c45321b0bd1e4b28eb5a7c964d9e9e8c1e48dfd0e15726e2409911d4fdd482bf81441a2c4ea0e6605e23456d95fd9ab96945b6ff139d6971eabacaa6d2f854a79f618fbfb9afcd7caa91fca798c54e149fc7ce1732938e3c38c037b3d98b14b8feace3c0ea7ae2ee0893effe68483bd4e9dc1e32b37b8a6631453a6bc34ef72746841ef6e7ac6fdd380cebe075229de3099c417e8264a90e993a0b87e0554348a220bc72770392456901d75585910889465f3f9115770650252ef0bf2b94569b77cea0eaf5e302da2110f7b7aeaaa048f476fb975b2f357711887ce7b8495873db10f9878157cead9d5edbc3cdb24adc5da0ccdf83ce99a41960ae692afd64659ca336a5d2fbe79a18dc52a462aa7b690557b824de65431b2a6892ffed773f343694c8105cc7b8127b96087ce4017c4f75a2b6d941cd3bbb154892e4705aa30cf16e52451d5bacf39dd11429c299022d67521c0f4d4a9b6c3a40103101fec1d058b5f9fcc4458ec9addc23ae180578cb3e2984179c8039e9f8989e79222578c5094c8b270b26ace16941c73e1fde5618b95a7a87921f9d4e406c498b37b3d6ad84879ffe013fe6c7ace2804c0dae0372a23a6103c5b023c894628e35580bae0d4e0fd855c442740f40188bbc4ad02e570c861d624164f2a5ae8825ffcb5cf7db9dd905bef62736dfa0251a921a54b5760fd66b1d8dfe60c19514a65a184cecba3353420e7eccd9d42c59a55b8ffe98022c32502e1e3858dbf1cd67d95914a640380b881ae8fcae65e0fd5a02b4b670430f03e7d95d154e79c057fd5b834d27542954668de3417a7234e8d582d3dc87637bddf93cb6a7d920e11464b4f8ab50dc9b99e00a86d3ce046c9bcb906d7802156d8da21e8ec1fd31f4e8395e1120b77a3c5cbff663da8d5fb8610743550542cfdf621626fc19ccf646fc98e9ecb1ab280b1225430322048e53833a858e47fffae55c7b1bac1772407ba8aace94def02268dbe0fcc92490053525e035aeeea24070e08878a48676b91cfb3edb33bf95ea36932992510e523fb60e59289df88146f519c4dd06542977f3793752243e5b3a7a0fc03f672801fa7e0d2b6e9f46bd98cf5ade65329e3572bb7a785f95fb95fd85a064a9d61f4bf785920dda6008cb5edbfc390b8cdc5b777ec8be5fb86877c958ef49d15084e75e0ecfe93ea5bbd004dc5db730adc17d59ed5f416fed03c7e013cb2b7095e764c31d1fc41d084a017ba4af58d34d0fd33acb4acddf0e5906850807f347f00739db504b7a9d1169ae65c81140c62fc7c243c50fffc62c00cf946a358abd1cf2a0a0b5453215f7c6fcc24ccf846518f3c98724de81602b8c7243ace2cf253da391c1c0b9cbb20b021991954eab723e26f47592d67ec4829e59eaf11e3116a30a20de63ab6bb5c16263234dccf7f84a4df47507d366309c3086416c64b91f70e27ca0b7a199ecaa3afcaef07b3aad635c7958b828ce4980a1fbe51f909a62f9afa883f1b4534d36fa3a612ebaafba54a3a59a10d8d1d6e1231ba3393d03cf4849e2149d01bcfe6108d3f8d2cca7548427fecd9f52005148649100467cbb251ea966e04429830c5de2a676ea45ffd59d9ef7da25ae83eae2524909918837b9e854a5a3ca534e44d684a3c86688ab7e373725a453d087bf9dc59876798f03ec181c267add0c53a099fc75c4f94f1366708f4c5ed811e878aff2b51e62f4ee368819e8ce3178f2aaa9813266a39bcdb759c89d0f2a7821bff04247bbe1082a7168c7c9d3c95115a6b00bd715ef72a37399f3ba6821c3041d6a33923a76eb5c79ff80332ae0a28adc2f6450a84abc1d6600016993097837023d2c91fe10428da6471212cd984bd25bc80e94a1e8e1bfe793707061a8089d63c246660830c548e6be3073b0014124d822a2be60b2f5281e88b37fcacbb63f723375cec19efed29f9d8edb8c48fc85dceb6ce98cfb4534306f97aea1ac7bf447a5e3f491e03ea4b614025801569b222200f682cc42d5d84d47cf43343df16b92db4ec22a2f66b28f35cea87b1789ec75a058c25f562d14f7f5e96506034e24f81f1431d27295d26a53842e97630350aa4365a108721ab717ea49a9240318f0364e092e2460d4875c382250a25bb13d90a69331a71b4d921dd3e25b453e1f3ec3129960a05a252103fa73e3595d3c369996075c189e31c5b1ed55bdae59b4b766dff11e3bfe491c9d61e465c118f0415d11de49f6b2ab440231641ffe512d43801c4fe99dda81190246a94a39bfc0cc783b845e8eef5e93cdcdd1e2b57e3db89ecc1ebfdae18b39bab273a788979705b147778bb54f40478a81b62e457c68be15238a9225ecb3d58c8eaf47b0ab1906e5460a10cd9479c74a881c0da40179ceef7a70f792da3b5f9494a711de84c2f6759bb4e65c54a1fecb90306706db91c276a33b6811f2256d54f09c2b703517e58b8776c5e9faedcd167499fa58d8fb08399918d64acf64b962d9b5963953414002b611abf4a867e21ac29f0c423a10ae6bc5d3ae43c236e62e98ec18ed9013ec8c5100af025a10392459cc1bf7b9b471acf42cb2b2cc3120fee721c8087bb0e244514b14260e0c2c8686eece88f602856b32828772c02b42dc68005e5c9afc2acdb72e699bd314980a95fbc8a2ffb8b3d67299fbf19358725d794fa7c07bd1238fc667e5b9013c0e7d25bcc69308bda08086770eeb34ab4c99e069edf96e871b734997930af8bf14bee74ad88ef213f80c4f79acdbc799c4a8381b1cf37c50c5efc2cefce9c15c9f75aeaf5f724d0988442c463d24054fa35d56bf8c2b27e10aeb6b6769921c1e90c9280c126ba3a6388ecb42c6a28ce8082f0001bd784407c5d08f8203a5f9b8449bd98d07f431a42dfc730cb8d5f36acdf255e0c75497c494de49c69c8a6305e916f1c8353ebaaecc7c2f2aa1fe82d9fe09f18aaa27b7f079a3f0d6cb951d24117d21cbff28797444fbd53dd9731ca2a76698643e154975cd58e83a81e1763433f40017a486b5a935e3a383775df4e9ef5f97a3fe4af0c61f230ed07637b14de7485471359383e0fa57f0a52454b0ad520d2eaa5eef67523084b8f96b4a0e9c2653842c33bc7ad8efe762690043956ffe961753a040210002a13dd021661b9eef14ecbc63ac69e8651588d6c105c769bcf3eb5c72a37030543c5cff4039d52e93b13a7d44242db1d4d4f70c972e3f02e3b990621335612e7df5743274fe7d23d91cc86d16f684e66b707288aa7b7d1b4a02c268af3ba0ce4e83e37542ced91fddd4093be3773b975255f1701a81d0ee632f93326cf6d4e0ae76fceb8f9bddd9a52303e77b698a47a815c0195513c85663b179eb0c1cc5147ef645258a88fbf1131f8d28ce20fd3d7d06a159c32bfc0a0b22a774f84ebb9cbc6523ec3fb44aa81a2f634e20f24e6197e2d07848c415d170ff9f7e8f5c89934572e13cd57a9325979da4ef32e426f41b4422840479ef681916034dccefaaf2b2198e45282bab3cd99c89982b28db7ce05827a0476ef1562a2c963316cfb780153be23d9109d45194dfc3dde90c75ba4d33a5531e5d6a021d905ddb870ddf7352ef9aedda186ce1e7a208d975c9e3e39a1db89a1999494ddee4ad8aec771dab45484f98be5dc344ee28483079b6dcd3bbd80ab41594abe7806b2ecdc54d5df1b77bc8c48fddd55a5ca6794bbfd50168b2a67aa2064fb0f4cee9f9d31edba4ee9cea714f0994fbe789809167867675327c76d9b00f6209fe60c7e9fb8a112713730b919e6ba3fd591cf5466bdc271ba25accd83aad2e43e275f1830be06d8365599ab16b24786eb78f459dcb40531f84dd4fc97272a159f2874d0aa078286fa19b5d7a3a8d8c9d7c165e62449edf41ae6403a32f6b999b826ac3746c1619d744c61d534fd3d62ef0eeac3013cd163e343bc6032de3197daff49b77cbc638077bbd2d7ddd399b80c6fc08f963ef342f348259d759c2143f255175a63d50d03c50d8085d7e80088cf907ce946f72ad5834ac48b2116ae0551de0cad328ba36159ed114c341af0ef49c44781d65e3c219626393cab9ba4d09d04aafd610243afaa77b46c31721b0da987fe0f7d79bd03e3b20a8a9b320c8888d6a99947eecbddd1d311958b63e3a0fc777da8079fae7aeef67369eb9999e0a7d3b3faf5a3ae5df4edcadbf7a2d0e58661870e68fa749a5df9ccaf6cd25ebeeea5c52f945b3b39c7cbf43b167e4c2b10be800ef251031d80de70dd65a5ab5b911df0c80e39dd4de57e308e04a48642ce76150f497741f61666399ffcab913977796cc9472783741e6051ca456cf803f756d20bf0d1b9436e87bb9570fc8ebfdc3cac5be02e491ff647fc96eab6f8e1a39ed1f59a5b2096aad03419bc2dc64bf8f7a5344c099685ef35cae95fd4e6aaa6da25a85b9e1b1e01bf9bb5e17b50a0726832740689ee67daccd40719ab98e2afd0550f250b3f2932bb7c84a2018284a956c28f2dd56d03277c3bdf1030dc6ecca816ccb973299649cb6ab7cffece39c207b702060b09f006b51ad9ab20ee20930d4543e63be72dbfef9fb15e2c7846eb4ae77eb00bac15e2ff187653cb07baf8d7e9ff80527d82c4e0a330d5aacdf9405cca66f38de2a66fd00e8c562b06c235638983a7358d367fe9d0c4b20ae5d00668613a293e25f4453e2c96497a8295c40cd6d03d67f89d0270dedf1d5b2a8d361d90b3a437114ae543a80ab6e7041a4466f749155b2a05512238a103e3490b0fbd551782bba5f337b458977564dc320fab38808ef66a42b1fea173bcd008e79780a91ae9c57f0d1e7e2ae492991e65e92976dd3ab0b1583bd00c2300a80242247b53a1c81c1124c1eb9a4db7da0492654a35a998e295c1e36bd3b3ff4cb33b3a7f5755d5470f5731c28f5f47be404cadca0970cc8335f25445389880fbafc7d69ae15f77edd99e9ab25b5eabd9cd8b50dc66c709ca610af5cd2a79b72cabcff0aab3e08a2a543df24a2544678a623d0c68a47d50256e539db6c516dfb01b7c47713df288d0022d754dfce56cfb59be6a5c5226157c001d6b6fb292e762a7e5cfe2fbd10f1bbe28cd528f13d9e77159a1b9d16d739ede41d91bdd9ef9b68bcaa1442c45ac48799b60f61f7387c2b2a8c2d45c22506d3e637d6d65dda1ca1e6a88e8bf7bcf353da3f2917447074eee6c75f07a3dbe4b91edbd9ba9c03756c7943b6e48466aae70bb2b0cac34a40019844b94bc060072d519e38d52aeb847f60a83fc9245ef8dca410f3ff251f88ec0170bc07dd6ffb931e92ba7151eb8376c76db867f56882f5b5eb153f87ba52725f9f7f07f884ef0652fe2ac8268a45082f3a5f5039bde1d51f24a150f26ca1badaaf47601795dcb29b7e0459ab8e317b6ac5b36b51dc032c6086cbfc8cd4d8dc4bebb5ef58cf8655edf52ba86eb986f1be887b1052a9c9f9df9bfa461c6ee91930a475779e5c531ed08a8873801d937b1b9948e6865b8a6abef4d97b959b686308e35958e068a3a7e99c2cdd13b5b2cf41d3b9c21574658cc56e93587c0923d68a6e073de0dc03997b57a46b962336ee21cbcd87f5a3ad87a1234e258359608e23035785943858356f2d9b556d0db1452e80e04d2eacaf1f75ba4a053ac526246ad61dc9c151dd86abd273a5b58dec1dd64ae2cbfa1d23024498bd2c86cee142c1d1107a0082e045271ee79d11766743c635417899eac11b04aa272191e4f0c823327ccfb8d32695151227a9dcf7c4a3a20622748c9504e56bc3c6106260848284a559ab8e6475e4ccfaf3f044104530b515607132710b7e92a5534d7dd4f3776779be84de010899ddf69f13f56983a035e054ea48940e010be3c522119d1ae8f495e8ee40cc52f7c21f2c0a994e1d3d93ea4b4710fd5aa16bee11ddf056e3ade2df7fa7cc2f023908dae362a36c411667e567eea789d98b6808c93dc60f6467237682a3112284d5f680b39e408bb12631c7ea413c7407af42b8008956e48ea5a98bb12d7d0c786d2ad3ba7ffdf3a574b00b7de4b461c58f493da37dcd0486af226e00782660b6aadcad56a2f3d4d9a30cbd21b43aca6bbfcb685e2e5c7bd63fb7d46e9b70bc0a79f2bf0773f865791cc482312f73ab52b65d92c09d20028ff07d4f2bbcadc734c5ced84bc92a7a6a4ca9cba902f4db9866823e58497a1faca3ff7b9af3e8fddd021442cc31159f612b5a89a3199656066e5ac8ae12106fc6cc97f538dd2facdf86d8ae3559ff7e9186b76b538db71775784521a820f09ad30da362bc6bf30918173d0c77f1a7fd681664f4fe425e6d286fdb6ed81c060176257be64f970dd7c8a9f959a5c72f22f884e753fc0c90e2e7b6cbc1f9eefaff9eac6c70c0d33be6086b198b11f61d2650bc1c9ef04f967c2bb9bf8d352c9ce066901941ce08fdd52167e0b107d6b0b3f89a3b4ab589f03f42d566e1d98c1e541bce9e184c8fd34fff1242d499f0b64afc3c17ba66146770561b27263f1fbe870c8a125e7ecc2abd858ffeaf7b2a0e83b3f406f6c9428391ed229edc64b498eea13d7c5e5182e0b53d5ccb28d8efcece53d673fbad0c3985f8f0fee1ed4beb1b07e6a15f929f1072cb36677d87b62f1ea86069b9f41bdf980333338f6bbe5b0e014e5224a8ee1d8f86ed4c5001422356bb39387e190e3f23c3f0d89dd2e2652c8a8d384e4b91ff9390cd1cd5f529ce600d2f20148ec99f2e648b37d1e47d1731509b64ebb1fe4fcf356589b1c520250542e64624b01e457c093fe6d49d273b51b3d5776df127b633b54aec91254b2b3fefe138e288cde479671be4f2502980f53d6744ace5c92b7926716c8e6be4a76b79149904d3708b2a79518610b28749a68800d3085928b559dbd0301a255e62d28f110c6032093a45451ec2dc0e65d37bc845324d42f7ed3ab51ed3a63bd262b6c73fc11fc85f25b56bf7ca10d478803d73b2c30fc0b85fe565ea0e669f77d26fdb49475723e39dc9afbab6842269a73aad9fc0d25239e88be4ffecccf3419677a53619318133488acd78a2da55641da7adaaf50b1429be8cca2c203af874d9d3d4df92e5fb1b537a14e01ce7bc85fb48230497db4216a91d0b32da968049fd6c30c81991efd762aedaaebd899bc7629dddd3ba532198b67717a5df94ba748c8954a8afdab2df4500f6fe7142c1c834532c51467e411c27684805a4628f76752a9bd22d965bead53a81cdb395452ce3723ad04219248720730fdc15a2c266e960669ea673f71106c2f56475ccfba53d1267b6acd20dc6b7ca24b65337ae083fb400c70c9e191ee52bae79ca8dfbac60a9d9b767ca8c04152bf11af196e6388bd836da90c45a6c430860d12af5e3d3c05bd4c9275d7771222e50f8fb3f4a69a894c5d36792981ad0e69a2c512db3d49969918cc1b4b39c29a49ec27336eff7a37971238536fb8c0c6e1834efa7b942aa665eb796d494cf5d0fb36591120c84bb152c44703134e974d870b2ccc21b050eab687a26e1f3613cdcca5d542b7d021f5dd350e6b593fca5d1799f9d7435a912871e3e504d9b06de48e938ed062e5836f3a83f26fcee20fccf95e3e9f28a01e188c902a9082d2436469603e7409164690eab2543196ba400f2bf964a868b68419ab26b710c0de2692505166aea1b2dd7bf08214ce6a05143ddd0616669e969179b55f8722e043ae744264da3547ea560903b957085fdb98e2344459bb6bb03cc918e5ebd2259cf52aa778e344ea9ef73de968c9b31a1df2ffce85bb39ad3e9239a9fc9be962bdd6958815a75e63a9cafc8f1b1c4115e1f6787d73ca0f2bc13c4769248dcfb0dc5b317a0ea5e202f83d547763f46ae0685e2eac86e2be9a8f05db4f476d133416d08c9b83e02aac4eb848c8af0489e5a8a09eab04a33f52f0dd146295b84561276915fa01714527fa3556c54a99a1c316b103d05a0261db1f79b258a7706a8a9dddf977b0664200eacd49ac38c833e347d36b67be756b4afc5ccc32e108406656f2965a0649b046b229a63c664cfffab67891ec98b41f2a9ee0a5777d6e91f6230e71f6813a3515451b494b5be48babb581e17127156970c8c8cb3e8bff7e794b2f6ab6bb8cf416ecdf6f6b39e35dd1bd83d4f3c1709d16e7ec6d491bf5329b9714e9111d454dbb2cebf32484a3939f3a7d822f7dc8e1d3a936ecfb81d5ac03fc1c5e0e7d80281d4894216e1ef6770bb8703dc0913b17ae29f7c0b3bd9535a3c456428cdb2d65044a64274f4c710dea452c24c49e11bfe8141be848e1e907b20f97a87a3e5875512e3868386005b7552b158da7b6c2f90f4d6821b4994580ae8b08dc94f77a3ebb881946d7284a2ead29c24590e39209a44368a85081522ed6250ffae6d35f441c1c372cff48dc8d3e1790c20c62319ec69ed5eafbc8b105021dc81a9eaa838984ec1a961f4a709392d1246db148127163b2c74f9cd084debc2aaadc22a0ebbd7ed679d7b7c8e30209a69385a590951bc562c5a821a31614761efa74eb195f4d44dc3a297515dc2054b99285b33aebdb73e90125d61d4033894569125b91bcb621171ad39029fd03f7dfa9d3cf335a84560265a7c7f3fb083ba3fa468674ce3ae317269bd8c3f4e6edf84a7263ca9d4f588f9219e6964b9d4d262fb584481730afab52b1ce7b7d6edf88a653de22c95f49f6b566efa315ed756	\\x000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000a000000000000000b000000000000000c000000000000000d000000000000000e000000000000000f0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000180000000000000019000000000000001a000000000000001b000000000000001c000000000000001d000000000000001e000000000000001f0000000000000020000000000000002100000000000000220000000000000023000000000000002400000000000000250000000000000026000000000000002700000000000000280000000000000029000000000000002a000000000000002b000000000000002c000000000000002d000000000000002e000000000000002f0000000000000030000000000000003100000000000000320000000000000033000000000000003400000000000000350000000000000036000000000000003700000000000000380000000000000039000000000000003a000000000000003b000000000000003c000000000000003d000000000000003e000000000000003f0000000000000040000000000000004100000000000000420000000000000043000000000000004400000000000000450000000000000046000000000000004700000000000000480000000000000049000000000000004a000000000000004b000000000000004c000000000000004d000000000000004e000000000000004f0000000000000050000000000000005100000000000000520000000000000053000000000000005400000000000000550000000000000056000000000000005700000000000000580000000000000059000000000000005a000000000000005b000000000000005c000000000000005d000000000000005e000000000000005f0000000000000060000000000000006100000000000000620000000000000063000000000000006400000000000000650000000000000066000000000000006700000000000000680000000000000069000000000000006a000000000000006b000000000000006c000000000000006d000000000000006e000000000000006f0000000000000070000000000000007100000000000000720000000000000073000000000000007400000000000000750000000000000076000000000000007700000000000000780000000000000079000000000000007a000000000000007b000000000000007c000000000000007d000000000000007e000000000000007f0000000000000080000000000000008100000000000000820000000000000083000000000000008400000000000000850000000000000086000000000000008700000000000000880000000000000089000000000000008a000000000000008b000000000000008c000000000000008d000000000000008e000000000000008f0000000000000090000000000000009100000000000000920000000000000093000000000000009400000000000000950000000000000096000000000000009700000000000000980000000000000099000000000000009a000000000000009b000000000000009c000000000000009d000000000000009e000000000000009f00000000000000a000000000000000a100000000000000a200000000000000a300000000000000a400000000000000a500000000000000a600000000000000a700000000000000a800000000000000a900000000000000aa00000000000000ab00000000000000ac00000000000000ad00000000000000ae00000000000000af00000000000000b000000000000000b100000000000000b200000000000000b300000000000000b400000000000000b500000000000000b600000000000000b700000000000000b800000000000000b900000000000000ba00000000000000bb00000000000000bc00000000000000bd00000000000000be00000000000000bf00000000000000c000000000000000c100000000000000c200000000000000c300000000000000c400000000000000c500000000000000c600000000000000c700000000000000c800000000000000c900000000000000ca00000000000000cb00000000000000cc00000000000000cd00000000000000ce00000000000000cf00000000000000d000000000000000d100000000000000d2	\\x8bafcd7e12542be2ff0cfde6ca356bb0
\.
COPY keepfor.backlog (tenant, target, kind, tree, bookmark, due, act) FROM stdin;
1	\\x000000002426efdc2b1dccb9f655d84d	review_record	\\x00000000000000000000000000000000	null	1898856000000000	\N
1	\\x00000000605d30ff9b8167e2756c8091	review_record	\\x00000000000000000000000000000000	null	1898856000000000	\N
1	\\x809d5fb9c577acab116ee24edebed06a	review_record	\\x00000000000000000000000000000000	null	1901448000000000	\N
\.
COPY keepfor.boards (tenant, tree, name, note, sourced_at) FROM stdin;
1	\\x00000000065ca4fe5631f871a4145d0f	\\xccd63153efbd06dc717dba71cef80cda	\\x0100000000065ca4fe5631f871a4145d0fde00bda649c9dcbc1d60f81643119f19a87c65fdbe710565425baf43075055ed4f36285f17670f6dcca86e76472d187c0e72abec22dc031059b2f2c8238a0e3fe0addf5d	\N
1	\\x00000000117a05f2d8da2b9d546782b3	\\x61d15aa0d53860f50bfebe95a30b76a6	\\x0100000000117a05f2d8da2b9d546782b31e43a9cfa151da5b858242b35cd55c93973a2a85b25163dc86a598be022dcb4e588b74666ae96279308ee60435c1ad7dc94df36a93ec778df191	\N
1	\\x0000000015f228e3a32c1419db127177	\\x4e6662fa12768b73332ac1a4070e6c98	\\x010000000015f228e3a32c1419db127177a16696903895f671f963268121b2396c38c19dbe604d25ac81b52ac9671ea13e3dd7a1569c76302dd1c921c1f17942cbd2b4c491181582ab53332e50f794779dfa58090a	\N
1	\\x000000001e4d6b7f9e11d0880cdcd29d	\\x6fc7eea3aff50e3d332dbb247fbc8bab	\\x01000000001e4d6b7f9e11d0880cdcd29d54efbd40f013b16f71757880b24b9eb70ea70db644356d9ee5c344bcd88cd711e7278cc1c71d91002a9de1e35459c00d75bda1babc252d86eea3	\N
\.
COPY keepfor.changes (tenant, id, status, requested_at, proposal, requester_hash, requester, about, reason) FROM stdin;
1	\\x000000004013869ff6449723028bc808	applied	1893672000000000	\\x0100000000000000000000000000000000eb81ff766557a407e5af26119677b99fffec70b1d34167ef48ca785d3b8031999cb0336b4c5600e603dcfe8ce7aa22f3e56dd014a46e9b3b3cb5adedad23436b61c965a73fd9bab0dbd22836ad76a2f771ea541f934c2a8f153ac092f559d3eb0f22266fbd80c00a53f2eda753f24b768dc0e3d8d9e2e86d11d10e7a7202b996662cf6	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951728214dc65150d7afae15e17fa999b360a0cf2624358cfa986c70e4ebef4af435f46626da538	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x010000000002ccb2e20da3ed0f47a5bd096d4301ff2a28aad222e8f47e7c5e2a9dfe4d15a9442cc31fd0bb51782591f5feca4005fd7504eeb268b46a63
1	\\x00000000438bab00320cb6c888f0738f	rejected	1893672000000000	\\x010000000000000000000000000000000059cd7ac30d1efbe6bbd073332a5dd5931887995da708f8aa39a3182e22d239cf2cc44e22dc99dc58430ddd1ea9c6f709fff397d2a0cd6b11340369a2b7a9352aa926730460548343204cd2e6177908a399facb9fa701ac77382917859a29a87094d29ce5754f162df777aa0cd5762f20b80bf3a8dda9e90cd6dd82b88a5f70621d31	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951f87ed15b58776f3a319faf451a6d1081b5b9ebd7b2745a0083e62155c67c68dd7ec5edda46d1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x010000000002ccb2e20da3ed0f47a5bd09297e10ee2fe66104b822b97beb84b640ea8ed7ca9346a26464396ff41ee3c7db65f62c02421b81a2cb9bfb17
1	\\x000000007c4915afd4f07b387d40ad05	applied	1893672000000000	\\x01000000000000000000000000000000002b9e6cafd7829cfcbbcdcf69a9e0a3137c8d21173575ca1dd647fa54cd251c2df110e0569bf56e48016ab50f25246fb491aafa7ffc6789e5c67f24da7b72e64b2b06393acb46cd3e2a25c5162de41972bc539d344ae7380ec30838c3c98b0e9de7af2cc244c0136d019e23c4beb0da738b23bb755b1fcefbe4e0d4dbf235f20e6901cb	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb452695134500227b926d22ec10e982710ffead4d252933d97379acaac370ac356f8c703d2757445ed76	\\x00000000144a2ef65bf69787e52cb616	\\x0100000000144a2ef65bf69787e52cb616442d4936f512eae637aa229715e62c87afe4d0a9ab1b4b5f59d3a581e2750c11c1f2d0ccfceae2fd8c5747ad
1	\\x000000007fd10258f9755c7edbf6a3ab	rejected	1893672000000000	\\x01000000000000000000000000000000001a0f4d89c1c878a2464cfebd156bb911172d3f26268e790945900d2e3c649ee552825f845050541978679798984995ea07e2cebe749144eb21bc095191fea063af11260bdebbb80ff26832678c1cc18dc13868e4aa28bf5c250c1a4bb41593029d6e9512a563c98c29591708c336b57d3822302f9b10d4e171e3d76c4216f9321e8a	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb452695199fa4f6e0caa73af736534c9d8b6af91fb0e766e13a1e6a84e5bb3b1c0893b0077a60f7140ac	\\x00000000144a2ef65bf69787e52cb616	\\x0100000000144a2ef65bf69787e52cb61635b7f9427de28a97884b27971d2fdca15e6df67fe311b8a433f0e528e9fc05ca52fc6f10be49e4981feb53ff
1	\\x00000000b30b48218e33f448d51c7e71	applied	1893672000000000	\\x0100000000000000000000000000000000688408fc54615f8f94b78571f36738d0652bcbe3c8de603185a0ac8cd74308399ec55c4ecdcc4783f0f13298bd51adfd316b12ee20cef3745524dc91acb0f7de3e979cd0a140638c734471d98d80662f2a65305a763411cd1be35c8aeed51f5c131e0e84c095dd047c135c0951c5dcc0f74fbad0f451fb840a4d5dd754434a17caba048a29e9d78aec4780ae9d914c39e5b505475f41	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb45269519dce0ea633d5d9bf25ebe0e16651ab30262ff7bdca5024f992dfb4a066f57695c30a8e9fb005	\\x000000003598a55148882cb4c3b0b4b0	\\x01000000003598a55148882cb4c3b0b4b08cf367971a107096ba6ebcd0fd402ff4ed6177b7b6d01487d0ee5b0d1b4ac5e6b83b9ef0f04d0e
1	\\x00000000bec928fe333b8abb7afac3da	applied	1893672000000000	\\x010000000000000000000000000000000029aadc3a1b46790595689b93ba7559ab48ac636771b37d4b0a08a401da127440f46b830e0c15f62b4ca6082a07a0e51086927eae80b0d99a213902da1e08568e9281e33738d4df6b4c10fe836cc9f3b774de3037465d02af73caa780a480a0d198e9870531ac1b2ba4b098f7e745745e811fe677d44b0fde773ac26da4cc05eceae43ecc07489d177b9c6a4c20226faaf7e1f021011c848f88	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951e0a221b7fc840f65bad04aa418e01e074c283c5e0902a2d38aa4b4911087025457e0738d3f91	\\x000000002700039f0c8770fb89d1d575	\\x01000000002700039f0c8770fb89d1d575da8dec1c37042bd4aca03bd19245b74d5422e699fc73d5d434e573d61bb6fb0e1bbf5f8f51e414302d
1	\\x00000000c265d3d16f55b94cd28988ae	applied	1893672000000000	\\x010000000000000000000000000000000087607f9d9b8e199b0ca04552b47056e62bd7eb75a55b538d3a3dc56471e8070eb81cf99a731534959c0402d1c0522ccb7ef99dcaba4aa20b7b56244baadbf2f01664315fb1dcea714d34204da171053c18a5cfcab9326d8e37283a48fdc9d1c0b45ce7022334e9a2b377a325a2f3f3f92d0a6351d8d9926d818cdd50744aa8e5b364	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951734b1a4bc5988cfd6d1913e2abd1b354f168d4ff6fd719209e5b6699cf13cc136d3615167fa3	\\x00000000231cecb53a1eea3ae8a5213d	\\x0100000000231cecb53a1eea3ae8a5213d58940252b0f64cfee34382436cddc51f0742e9b15a938de32f7251806d9df4fa87febc870dda8c
1	\\x00000000c7ea35298b85d8d42827d228	applied	1893672000000000	\\x0100000000000000000000000000000000f475613e54320e8f68933d2c75378d228f1104d74f73472d96fb3606b42ce9d908f587cb96e43cd526ab05c9545b7c0ac7eae2c1001e95dba5997c3b7a84f0e7be4c9f14e57edf9fb3b8506559c34a1f32ec90d15f91496678bd9724831e39ec71a39cf1892720b3665e99a66b16707998b4ff8b776bdbd74d1e46d8057bc533a4b6	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951c048b3fa19546d42ee83b8e1fdfc2e9edd462dbe48be8b1faf56f8877a2aaee819242127d94b	\\x0000000029791ce10f4422ffb92f4c91	\\x010000000029791ce10f4422ffb92f4c91d16b4da09547fa3c9c4cd7451cba3f70e1be7e8d11f4518433b1fa0da89d933b71eeb42fc9d410
1	\\x00000000cb6302085a866967b574d105	applied	1893672000000000	\\x0100000000000000000000000000000000e5862df5e79e47fd5c12f3b7cd8d8439b6c0379763e782a53c5d90935476f53715f6089d1b7b076431d83cf0619fbd932b3fb83d2538bc6b8d74b3fe19672cc02bf965a836be2879ce3323510591c79ce69a3ee1a00a664db2139bd7d3548b39f7ab735604a9d30df7e6ed1e26bbd36f73493238501f02a56aacc1e0fc6b84c16a52e6	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb45269519bbea0ef17aa4a16d78cf04e09cb0afbe1e9cd4d9659e49e6c74eaa1edd378b459e70579ac9f	\\x00000000231cecb53a1eea3ae8a5213d	\\x0100000000231cecb53a1eea3ae8a5213daaf7bdf4e2229f515b0f17ba9fb2a87c1b4491fb8d333bef204e78df04aa205ff2828a0940fa8c817b
1	\\x00000000cfd7b5f9eeea56bcb71f9489	applied	1893672000000000	\\x01000000000000000000000000000000004a3808aba227022d6162c47ddfddc47d9556288ae38b63c06293971c6fa836243140d0a28d0aa6599c93df85165aaa0d57968e011e838fcdc9eaeb143c60f99f893916dfe48e051377af873ce3127ea168dcc97ee9d88612b18950ea38966d128dcce4327e2254b7baf8e43366516ecf87dfad60b9735cdd6189d973cddf1100937f	\\x9530cac8dd84ca6154fda54a04845691	\\x010000000001e8f99b12f02c5bb4526951d4b66885effb54f45d7873b84c7d48d2ca1bf5b881eedce4c390cadeec0a729fb47de28e08fd	\\x0000000021db08ba458cd227180a2eed	\\x010000000021db08ba458cd227180a2eed8cda453bc9e9cb65abed5c4d353e49a4b06f28599bb9cc3571ad713cb249fc0f1fc95f3f30b137
\.
COPY keepfor.consents (tenant, hash, id, purpose, subject, given_at, ended_at, terms, mac) FROM stdin;
1	\\x39ddab590c9d1b68b16eb7dd41a408b3	\\x0000000038a537a9d0c97a118a2848ab	quality	\\x0000000002ccb2e20da3ed0f47a5bd09	1893672000000000	\N	\\x010000000002ccb2e20da3ed0f47a5bd0945bee4a5cb2c6d96f529ea71d773ebf38e9e9a110ed8c31b26d149ecd8babdf02bff6726769be7675dc91a834f3750ba9e6f98bf0206fba8ffd90e7f31fe18932737199f8187cd67309a8c05fb	\\x81dac18ea40af7c0ede131dd1d8a5d27
1	\\x3b4b5e8e98b6fb0a64acc02e70067c9e	\\x0000000038a537a9d0c97a118a2848ab	quality	\\x0000000002ccb2e20da3ed0f47a5bd09	1893672000000000	\N	\\x010000000002ccb2e20da3ed0f47a5bd0945bee4a5cb2c6d96f529ea71d773ebf38e9e9a110ed8c31b26d149ecd8babdf02bff6726769be7675dc91a834f3750ba9e6f98bf0206fba8ffd90e7f31fe18932737199f8187cd67309a8c05fb	\\x628fbc8f7b838ec8bb6ced7422360779
1	\\x7f669f0d6f8ea574dfb6693fdfa5af52	\\x00000000740b013e115accc628337d1e	quality	\\x00000000144a2ef65bf69787e52cb616	1893672000000000	\N	\\x0100000000144a2ef65bf69787e52cb6160aac3443d74c022f259ace680e9d6880c79acd84b09c40bdb59877e565e4689d1ab3cf906600c754cea3eee4c2d8509b30b9fc90ac6474b8a7dedc5d03911175357b9a14d3d0d7a3b31f10d3c6	\\x6734cf2cb922293903ff1c727735cba7
1	\\x92a281f8711de6c7027e3cf96cc04004	\\x00000000740b013e115accc628337d1e	quality	\\x00000000144a2ef65bf69787e52cb616	1893672000000000	\N	\\x0100000000144a2ef65bf69787e52cb6160aac3443d74c022f259ace680e9d6880c79acd84b09c40bdb59877e565e4689d1ab3cf906600c754cea3eee4c2d8509b30b9fc90ac6474b8a7dedc5d03911175357b9a14d3d0d7a3b31f10d3c6	\\x96c27c48ed327a2756d6848bc82c9b6e
1	\\xdd2c296a63ab45d2f7bc7fd5086efe90	\\x00000000af885c6a753937815c8fa9e3	support	\\x00000000334720fe686f313dc6aec611	1893672000000000	1893672000000000	\\x0100000000334720fe686f313dc6aec6113a9f548a3cc648b6f7b61e1e97c30b337df08a5041d091dfdeb63857eeb56c7239c3121092b40fc5c447efdbfb604d2910cf5dac3f877b238017bd66fb	\\xca3593e5830d0677293b6d65ffd305ab
1	\\xdd2c296a63ab45d2f7bc7fd5086efe90	\\x00000000b070cb01d6e455a2316a12d2	quality	\\x00000000334720fe686f313dc6aec611	1893672000000000	\N	\\x0100000000334720fe686f313dc6aec6118418cb2d089c98e293a7a4108adbc7f06782fca51bf30440dfc473be2d18b691819fc3560be81783c1a5d78eef5469c816eb125a1c49dd2f4577d69b52	\\xe6d188fab05eaab53a7ed1ed10c77099
\.
COPY keepfor.contents (tenant, id, blob) FROM stdin;
1	\\x000000002fe6a71e5e26ab1b4e279e72	\\x010000000002ccb2e20da3ed0f47a5bd09b24e4ef634f81fb7e2086503fb70150ade22a48186c410638b46b793839da9e0f40db076baa8f992972607cea8e402103839d5974eaeec25
1	\\x00000000327c943242e4d73022b54e30	\\x0100000000117a05f2d8da2b9d546782b39a8cc45af9f6f42172aec0491db36d717fe44e0807a0e80707d57af2edb7d46f805d2a83aa936dcbdcd1b8b106001df8ca32
1	\\x0000000036da6211a08069a7f52c9224	\\x010000000002ccb2e20da3ed0f47a5bd0985df4ce074b1f377e2950718a7912cfbf68160db86a83c61adcc630b4bef5f295cab35dfe4d2fa734d64c19e4a384943e8eac1c1c9
1	\\x000000006b3430db618b0ad57593138e	\\x0100000000144a2ef65bf69787e52cb61618a2d20cec829b1f16771f40b6908326365cbf6fdb50c3ffe69f97ed819f04908762a7894c0fcb592da129110b54e997f54d48307b94f002
1	\\x000000006ef6d9721d5d2c8b0f5b3c33	\\x01000000001e4d6b7f9e11d0880cdcd29dc0d28ca8a1dcdfe3fce791d4d94eb05f75cb066ffdd0efa26da9ab77c9127431fb70508c77f65cde84d8b6be5f2a21063b40
1	\\x00000000720c0247a0f84a4de279d023	\\x0100000000144a2ef65bf69787e52cb616afca7543588b8f96c22b9db44423d8155bba77fb0b71e6116c02221b670a660d1f84f37b55932fa203f09c8d9b2b73375a97955ec0
\.
COPY keepfor.contests (tenant, tree, job, id, at, words) FROM stdin;
1	\\x00000000072c53ceb0ecf518a5606085	\\x00000000072c53ceb0ecf518a5606085	\\x0000000012ead7d523de6a96bf90c015	1893672000000000	\\x0100000000072c53ceb0ecf518a56060852e3309819c2e0809dd75f7a5facf451c87ef15225c956c4042c8f947787f291a93d267362e97e9e55948af8b28
1	\\x00000000165e14132b315871b4ba9d67	\\x00000000165e14132b315871b4ba9d67	\\x000000004e27387694b19857349e7f3c	1893672000000000	\\x0100000000165e14132b315871b4ba9d6792f9704332ef614593fe3a320a35a1ef61f1cd7e983a61207a98d14f0327ce046905d67dcc4ebb2dc0a5c05762
\.
COPY keepfor.conversations (tenant, id, owner, trashed, archived, deleted, last_message, created_at, updated_at, heading, mac) FROM stdin;
1	\\x000000002e25d7cf31a3372a49809151	\\x0000000002ccb2e20da3ed0f47a5bd09	0	0	0	2	1893672000000000	1893672000000000	\\x010000000002ccb2e20da3ed0f47a5bd091a64a17b9d08a08720cbd7ac06d131be26b6b14d5cb8cbdc5407fbb94309bb98cfafe535f4370cff6f3d77b8584651df35efb83d515a3d0c2ba439f3ab64dee5b6bba7c61a567d27334437ce663119686a	\\x1448ecbaa53cd4f7631e54f18681abc5
1	\\x000000006a4da296e53b23fcffab298d	\\x00000000144a2ef65bf69787e52cb616	0	0	0	2	1893672000000000	1893672000000000	\\x0100000000144a2ef65bf69787e52cb6164914628827d4017731ffa6e6f0ae67f71e543dd93dbabc9abcb5591b295a7985e8f438637b37ca1eea45207267ce1f0ddfb4aadba8fefa35f7f963ac60d652634d1c85bffa631bfd6123582cdb227df482	\\x3ad2f1e733063d2571e88a07ec090c6a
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
1	\\x00000000072c53ceb0ecf518a5606085	\\x00000000072c53ceb0ecf518a5606085	\\x0100000000072c53ceb0ecf518a5606085ba294ba275dca952bcd687f43c4ea7e1f0726c75f9778520bc897913a0800483687367323d87d90f89f19fa24274dfb6d56df2b7e70456e58395a1679378281dd5853134678addaf72e5684ec6275722a47bfe9651a865ddebccc14aa3f258218d8bcacb5f9015da4a3ed7d862a8518a3057f4d3ba529be2fe1cf48b40db00fddb606d98b895b5ce78d0dd39c2d66fb646bb12f0eb3424d88423858b153c912cd196b5da640b550b34f5bc72d370cc052e69128645321f406b7c43a9bee6db4cc67cda793ee2084b6cb9229c0560c264326a43bf3496b1c067bc87bf455c1177d7cf6bd67529e002763eb214b50faaa32dbc681b76e7f178e001fc6ae51582131fce330c228b6d0186fd9d9ac877b3dd38d25eff3fc33d069f671cf85507f0a3da17979e3cae66899044d9fe5f6d9673a5eadb7be16746edd48bb019289a4775a7a7cd232814ea69adbc847cc7921006d2629cdc528bbfc2d82903adeb73f3518e77e8a833c9919f66b1861976b838c6974784b404f41823e75eee463c00e840a688fbbc7e012763332cb3c26b740364d5edc4bcc916e7d2615aadf78f06ec7d170d3930768ffae9b6cfdccb84cd7829017d9411c8ff5467cb0ea75742d65a49709a123600211b1c79c96c4781a75334b2f6e65bb8efe684857793ce10d6cd78991e54e7afef0e88e379d9deb9ccb0fcaf18719cff0fadb09556148ba2b1ebad616d026e597f131a4e7467f220f16b6d80236ad274dc4c4e1f9e4d3c8e31b2b3a6bec3baa52d502b36159368ce33d04bfe72da3046b9df2cf38fcc6f601a6f5577a60287c118072358044c71f0ef431ccc6868a9d6f6362fb2ea10783eb935989a4315842e08b2845224297ba46a9a2361a0b7b1451b9a6e9b0ea2cf628d21bfb5c1ed
1	\\x00000000165e14132b315871b4ba9d67	\\x00000000165e14132b315871b4ba9d67	\\x0100000000165e14132b315871b4ba9d67be03346df1cda3791183d349c2f16b54846132c8e7b81c1891bd4d22772e609803a230e443d252ce7a6d2e8276c7dfe2bb5882a415e7d861cbbba8d898eac5b8a4ec7f84c4506ae46c91d891f49b4e7fa7a5ec72ebbdb31644ec7d16de4025c0496774cea86b66474a4fa7712e52f4649066bc2d2ea998c6808950ca07fb0eaa1310f3907485d422a46edcd3c68bf1065d91326d59a803ffb1eb5e4d2d0334513d5324dfd55a8cb7cc51c63bbbb1524b2ad2f1cb5c9fe82aaac188d7a7161b1720c51ba1d319793e6188bb1deaba73ad16b077b37937b5cfc80faf18625d3839ae0870b176912b603df67caa43ca62dfb6ed94e9bfc99d7ad54bfd4d355eee3bc4df5995db9769c3c3e4d878464f227b847f0a4605353b247f5f68858c07d429a7006d1d09d2e202a9d4c956231531bbba3ebf3c1309c849378c87e158342818431f7bd33dfc95f9c8eabfe09c9f04c7d2a3be8ff367fd71ed00b6ee9a4deede8224a07724570c2c0bb64adedb83ab606dbaa96ceea1dd57115e9cd959a132025db9e3a9a87e083c39807df2365d4c280a3a22b26936bcf88cec2f5769f0117371b20f0c3e4ca0838cb6192f1adaed73e5148e42e8fbcc91fef31620da4419ffa31f39858c2c839b2f58f637cb334007148ad83895068d396251139ef2fe64bf92c6f4ac00563aed9fed86a517ac5b3f3427abf74a693ed4ce225228b0357570f51e99a278e877df0dc299d76da66252d6c7706991529cf1d6e6122dd8a2dc974db624bc91d3ae3e657b963a7640eef5b79c33f1e83ed412456c2494b5a1c70ffa6081a3915bd9a3b352514ce00e5b8eb8a258529e63fc29b661194ded2e23e5d94c5b5885b7c15397361348fc369ad387eefeb0036f50cd315d1a3377076d5411f80e
\.
COPY keepfor.erased_subjects (tenant, hash, erasure) FROM stdin;
1	\\x2fca710bb72e81dfa83ed64b4ab725d2	\\x00000000c7ca3336b30588db750f998b
1	\\x39ddab590c9d1b68b16eb7dd41a408b3	\\x000000004337613e6e68c70e4e8621e7
1	\\x3b4b5e8e98b6fb0a64acc02e70067c9e	\\x000000004337613e6e68c70e4e8621e7
1	\\x6f714863c38796f97852bc1fc0521d29	\\x00000000c282e949b681b22c687b984d
1	\\x74fb2594396b37f1581fbc50bc00ca02	\\x00000000b3a7eba176b4d471eb3b728a
1	\\x7f669f0d6f8ea574dfb6693fdfa5af52	\\x000000007f5e2a687e475383f3826d13
1	\\x92a281f8711de6c7027e3cf96cc04004	\\x000000007f5e2a687e475383f3826d13
1	\\xdd2c296a63ab45d2f7bc7fd5086efe90	\\x00000000b1b7e54e2432d7fae11cabe2
1	\\xfd1269d761b9c63e8324771afe88cb0f	\\x00000000cf86e7b237511f098fe92489
\.
COPY keepfor.erasures (tenant, id, status, change, reference, found, requested_at, finished_at, unscrubbed, tally, waiting, pass, due, purpose, awaits_ledger, entry) FROM stdin;
1	\\x000000004337613e6e68c70e4e8621e7	rejected	\\x00000000438bab00320cb6c888f0738f	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	\N
1	\\x000000007f5e2a687e475383f3826d13	rejected	\\x000000007fd10258f9755c7edbf6a3ab	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	\N
1	\\x00000000b1b7e54e2432d7fae11cabe2	done	\N	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":0,"jobs":1,"keys":1,"record_subjects":1,"records":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	support	\N	178
1	\\x00000000b3a7eba176b4d471eb3b728a	done	\\x00000000b30b48218e33f448d51c7e71	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":0,"jobs":1,"keys":1,"record_subjects":1,"records":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	support	\N	182
1	\\x00000000c282e949b681b22c687b984d	done	\\x00000000c265d3d16f55b94cd28988ae	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":8,"audit_index":11,"jobs":1,"keys":2,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	206
1	\\x00000000c7ca3336b30588db750f998b	deferred	\\x00000000c7ea35298b85d8d42827d228	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[{"reason":"legal_hold","agent":"helper","latest_start":null,"jobs":1}]	\N	\N	\N	\N	201
1	\\x00000000cf86e7b237511f098fe92489	done	\\x00000000cfd7b5f9eeea56bcb71f9489	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":3,"audit_index":8,"jobs":2,"keys":3,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":4,"trees":2,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N	\N	\N	210
\.
COPY keepfor.events (tenant, id, kind, at, facts, host_references, claimed_by, claimed_until) FROM stdin;
1	\\x00000000010410b90ec307aa457a0f8a	decision.contested	1893672000000000	{"job":"00000000072c53ceb0ecf518a5606085","agent":"scorer","cause":null,"reference":null,"contest":"0000000012ead7d523de6a96bf90c015","erasure":null}	\N	\N	\N
1	\\x0000000002eec5b87d15b39ca4b20921	decision.contested	1893672000000000	{"job":"00000000165e14132b315871b4ba9d67","agent":"scorer","cause":null,"reference":null,"contest":"000000004e27387694b19857349e7f3c","erasure":null}	\N	\N	\N
\.
COPY keepfor.files (tenant, id, ticket, tree, job, agent, state, size, created_at, name, sourced_at, mac) FROM stdin;
1	\\x00000000327c943242e4d73022b54e30	\\xf1758b321cba12fc96b0e5d43a27777d	\\x00000000117a05f2d8da2b9d546782b3	\\x00000000117a05f2d8da2b9d546782b3	helper	stored	18	1893672000000000	\\x0100000000117a05f2d8da2b9d546782b37116aefb08fce2b5d2caab66011bd60eb357f47475f157264b8bbc3ae335410e152b35f0696a61d8f43fbe9ea7076b234d35a5	\N	\\xe5bac84f39975edafcfb4ded250f6c99
1	\\x000000006ef6d9721d5d2c8b0f5b3c33	\\x178039b9ea9888b961dda14004211814	\\x000000001e4d6b7f9e11d0880cdcd29d	\\x000000001e4d6b7f9e11d0880cdcd29d	helper	stored	18	1893672000000000	\\x01000000001e4d6b7f9e11d0880cdcd29da7f12094735d575aa4cd3b8767d07120783afd8e5a8ae6e631ed4157f995dbb5cf384ed23080159c224b5cc253545d62ab1d13	\N	\\x3d92b245d25e4e9aeffa6cbadb956128
\.
COPY keepfor.flagged_sources (tenant, tree, subject, since) FROM stdin;
1	\\x000000000481e47950dd032b45e2b1b9	\\x0000000002ccb2e20da3ed0f47a5bd09	40
1	\\x000000000481e47950dd032b45e2b1b9	\\x00000000144a2ef65bf69787e52cb616	100
\.
COPY keepfor.held_copies (tenant, tree, blob) FROM stdin;
1	\\x00000000096247ca3367ae06f48e1ac9	\\x0100000000096247ca3367ae06f48e1ac935a115cb821d946f3d09b584f8e7d77a3e87767db9b88555ac90d7603bff3eb5ff54959f50450faa4f834a
1	\\x0000000017836a4566e402b83d1838d7	\\x010000000017836a4566e402b83d1838d77370e01ff9ef4cd419cfa4ce695e74dd04974787f2d0ea30f9a056572334040af96a6dbcfe0b059dc3a69e
\.
COPY keepfor.holds (tenant, id, live, target, placed_at, released_at, reason, covers, continues) FROM stdin;
1	\\x000000003f6d82480d53e27c36542148	0	{"subject":"3b4b5e8e98b6fb0a64acc02e70067c9e"}	1893672000000000	1893672000000000	\\x010000000002ccb2e20da3ed0f47a5bd092499eb6179620b1bac836c5d9705e6795a7ff6b822fba8749bd2b613fd5c0cbd6568b2b6297df58679421b7a	\N	\N
1	\\x000000007b9d64e3470c9c58fe377e3a	0	{"subject":"92a281f8711de6c7027e3cf96cc04004"}	1893672000000000	1893672000000000	\\x0100000000144a2ef65bf69787e52cb6168aa7fb7ca2266df60f99bd7c171ef4a98aeedf4ce182af1dda01dd674b84834a353a40d90fb5163c0ac23099	\N	\N
1	\\x00000000c146e2104f9fa70d1d1afb00	0	{"subject":"6f714863c38796f97852bc1fc0521d29"}	1893672000000000	1893672000000000	\\x0100000000231cecb53a1eea3ae8a5213db7044d683ca93575634c325e5b2df44674234b9e84b1358c986653f3a84cdb98c35d09e269673e9a026b10	\N	\N
1	\\x00000000c653419e90faf8c74363d80a	1	{"subject":"2fca710bb72e81dfa83ed64b4ab725d2"}	1893672000000000	\N	\\x010000000029791ce10f4422ffb92f4c9131e54191e4141fd1e928066cf5f8634fb427d8d75c68212fb75a45c3380b30ecf6daae359de2a65234bfc5	\\x2fca710bb72e81dfa83ed64b4ab725d2	\N
\.
COPY keepfor.host_references (tenant, tree, hash, reference, sourced_at) FROM stdin;
1	\\x00000000065ca4fe5631f871a4145d0f	\\xe798177086db8d3ebffcfd56dd0bf8ce	\\x0100000000065ca4fe5631f871a4145d0fa6c94e1dd22836e59bfc2725c3aa51ee9ad91ef205a1072857328de9e59f9d0ed912a2662c30a4940065f47a6443b659d9c5607ea34cbc6a5929b7517388f101aa31dbe813648378	\N
1	\\x0000000015f228e3a32c1419db127177	\\xc28eae2fd6623746172152ebeb4aa79b	\\x010000000015f228e3a32c1419db1271774bb356aaa0bb096d422c89d6cbf877f9bb98fba3be18ccd66bcd6ec7849b9bf34763cdce6dc80032424409b8d11d9d9d4c16b7658d5b1e4b9ca354d2f64ca97b659225e096e0a733	\N
\.
COPY keepfor.imported_items (tenant, identity, subject, record, editions) FROM stdin;
1	\\x56773899072bc5602f481118e4da0bc7	\\x3b4b5e8e98b6fb0a64acc02e70067c9e	\\x000000002c9422fcb79a7eb81888db2c	\\xcf11a67c032f710479d0718ae640629f
1	\\x8003d12418e218659525cc12945e8816	\\x92a281f8711de6c7027e3cf96cc04004	\\x00000000689b78f66822b55e49b99055	\\x0ca43912ea7a99e9714a8975f047d435
\.
COPY keepfor.jobs (tenant, id, tree, parent, agent, trigger, member, quarantine, labels, started_at, ended_at, outcome, facts, people, named, mac) FROM stdin;
1	\\x000000000481e47950dd032b45e2b1b9	\\x000000000481e47950dd032b45e2b1b9	\N	helper	api	\N	\N	\N	1893672000000000	\N	\N	\N	\N	\N	\\xd3de6dc3e49edfa9ed79af67edc97f38
1	\\x00000000065ca4fe5631f871a4145d0f	\\x00000000065ca4fe5631f871a4145d0f	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x8ba18c48256749791d1c7ec4e61e9176
1	\\x00000000072c53ceb0ecf518a5606085	\\x00000000072c53ceb0ecf518a5606085	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x0100000000072c53ceb0ecf518a56060859c48cd3f60834b3643d731c31afb9e82518d620b4f00a13b783f10260e5a508ea64908fe95e18e7d8dfab9368f5866433d4fcdac4ae3f0957c40fabdc880993ccbef452d83832fcd01299d6167d156c7f5f37cb22cd7d9b79ed2767eb4106e6bb63d3c37c2faa6c3eec3537b91d43c8e24f923a04f94792c772367788faea2e843c1e1f352285860d035eee988dd63b5354bb5fc0c50380a9220eac09c6f5dd0295c1e63bdfca21dd18daad62989bbe9e23887ffc39a8a9b21db3ca5ec2769b7f02676ef1512643598cb761a	\N	\N	\\xad0344f80146aef155446ee3b6fbcba1
1	\\x00000000096247ca3367ae06f48e1ac9	\\x00000000096247ca3367ae06f48e1ac9	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x77f9b44d2836a9b68ed107f0ade3c13d
1	\\x000000000be5288043a365d07fde597f	\\x000000000be5288043a365d07fde597f	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xbdd4e60eb8e300fc1ba1eb10b1fb00ae
1	\\x000000000e99a92e12ea3a25b46f5c7b	\\x000000000e99a92e12ea3a25b46f5c7b	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xd101b9a05662756a334fb70058b4127a
1	\\x00000000101318a9ebe8df9bcfc7ff76	\\x00000000101318a9ebe8df9bcfc7ff76	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	imported	\N	\N	\N	\\x6192834918986685e5ac4c2daf72b462
1	\\x00000000117a05f2d8da2b9d546782b3	\\x00000000117a05f2d8da2b9d546782b3	\N	helper	chat	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	1893672000000000	1893672000000000	completed	\\x0100000000117a05f2d8da2b9d546782b398e064f82bd1a5b4cca8bc71b17b09891afbffa2c7fc862e3bb1aee1a8b8ac0812572400fbc4761d028805d2f04e22ec497204e898cce179554296c30a749b763ad531ddd67218d6067d8e93932a16102d3097b132d74aa38eebfd64ce3fa55bbdaf02f40dbe9b89ae2291161239688044d0befba57318ef7abab14b3c27b8e938d806af72345dbff0070beed9e06d1fad1779bdae29b36393fdcd0ee5fe068151e63aba49ad191934e78455640fa9dc7c177e860993bc433630e4fab3c5a979928b809a9e19f5f199aa4ade	\N	\N	\\x0e521f864f895c86150ec8154f6b9f7b
1	\\x0000000015f228e3a32c1419db127177	\\x0000000015f228e3a32c1419db127177	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xf799de92b7ecc4559e1109c7c1be9af7
1	\\x00000000165e14132b315871b4ba9d67	\\x00000000165e14132b315871b4ba9d67	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x0100000000165e14132b315871b4ba9d6752aa0a27b2c25b33900c3dbe989a687da51ca5ab8c4e3f55644a4c2e4775047433f8cb0710b75dcf01bae924f88aee2c01cb318b61adaebd1748102c08c81789f8063d165fbb4ce1c60c492c27d046d92eb9069bfb4617a60ea7699804576647e5e4d0e36a87421c309cb6717e36d8015f6907bab808c0c6e5e8be27823494bad791b65b9d08ea75155463abf4901741ae72c4300ebc9fea507038a6d27a9ddc8041eb53dcc24e8ce016b84f9b0c4fa9c390fea99be9ed9c727c6e80eecaadb666852b39d3fe1d44f2bbdc7e	\N	\N	\\xcb39e268922e2f4bd2a4ac844fca88d4
1	\\x0000000017836a4566e402b83d1838d7	\\x0000000017836a4566e402b83d1838d7	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x6e2317225916d270396543d7d7633b3e
1	\\x0000000018336e79713f6ef50872681e	\\x0000000018336e79713f6ef50872681e	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x19fb8e8a66a5a03560fbb6237ed404fa
1	\\x000000001beed168e990cb3e831c8202	\\x000000001beed168e990cb3e831c8202	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xf2cb74cb9dced46cf647c388cac80ea5
1	\\x000000001d73ac427da5faea78cb15f9	\\x000000001d73ac427da5faea78cb15f9	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	imported	\N	\N	\N	\\x5498649029bf1f4ed37fc72303729769
1	\\x000000001e4d6b7f9e11d0880cdcd29d	\\x000000001e4d6b7f9e11d0880cdcd29d	\N	helper	chat	\\x00000000144a2ef65bf69787e52cb616	\N	\N	1893672000000000	1893672000000000	completed	\\x01000000001e4d6b7f9e11d0880cdcd29d6590ed370703d03ff43f9bed2b1bb2b887eb1c8ee033ac7b681ae3891e4f4c943e75ab9a0eaf824e02f645aa898f51434ecf95fb82bbb0a6964e62905097dd3110ac4e964018fb15e7e898d3eb47006942df724dd99a037e8767275ec1c691978e587cf36b2beda536d543251dc957bbea15ed882b9c18180d97910f28762105b145b81c11480fd2edcc93056a50a0d3852dcd4045eb45f816130e239d8eb2f9999f51fcd40aa682986b5cb9da7fde3813a8eb41270c7d24031668da9f3ab4bfe035e734dd62dece8d2d9663	\N	\N	\\x92031aa0a2a8935670a33c793efafd60
1	\\x00000000244ea490dfb7151f4762592b	\\x00000000244ea490dfb7151f4762592b	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xeb79b351086958478ceb7e6dd9e5c925
1	\\x0000000026a8f98f826c82d46504b961	\\x0000000026a8f98f826c82d46504b961	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x51fee4ef146f72a52c994e9fbb18fcd4
1	\\x000000002805b7ebe39b06ac5aa0009b	\\x000000002805b7ebe39b06ac5aa0009b	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xba2fe2791e91e1ef21dd0a0ae164a4a7
1	\\x000000002a6987cb5be5691df6d18660	\\x000000002a6987cb5be5691df6d18660	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x3b2d5c45203b1ba37c1b7e30146495cd
1	\\x000000002e852de86b296b43d0a09f05	\\x000000002e852de86b296b43d0a09f05	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x7a9a05d9946d0e7c2dd379d01a7bf766
1	\\x0000000030e84f82b75c8e4f80ecac0b	\\x0000000030e84f82b75c8e4f80ecac0b	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xcce2e442cfaf2988ef416779aa2eb787
1	\\x000000003672ce7e4015196f180112db	\\x000000003672ce7e4015196f180112db	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x9ea61abf66c4eb686e35f744e48c93f8
1	\\x00000000383cba37c4cf8cc1f2729662	\\x00000000383cba37c4cf8cc1f2729662	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\xec41eddeb80273781abb9554e36933ed
1	\\x000000003946e633d5ba5ad359922a41	\\x000000003946e633d5ba5ad359922a41	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N	\N	\N	\\x8373cd29827dafb90836c43a18ae0287
\.
COPY keepfor.keys (tenant, slot, id, wrapped) FROM stdin;
1	0	\\x640a415e34e640c5ddc8f2846aa85b13	\\x01000000000000000000000000000000001b2446984e6343fc0517eec67b4e45104715e018ae74fbf6ea801ecc5e7d7e018a70df8c6cffdade38669efa89769d04a503e210febf388b6fb462977a2487bd
1	1	\\x0000000001e8f99b12f02c5bb4526951	\\x0100000000000000000000000000000000da3d44106f256e8e45e0f56a73e9e0ab5cb032d9a344daec843003fe735ad0650250a5d336331e84223a3d915f74afb1725f3cab9270460674d01461f1b3649b
1	2	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x010000000000000000000000000000000020d521607b0074fa1b7e83fd8d897e49ea33a1e571d178c9f5cb6c7d42e50f3f8d9d5b38b4002fe3c7a0fb92918e0c50f693b679c980d3559726f2fbe3555f22
1	3	\\x000000000373ed37f85e0579730bedcf	\\x0100000000000000000000000000000000228dfc62d169297bbac8fa596a8dfdfef8723beec0acd7ec25a64b5a05b5517f15373fbc83b45feb88ac366ac192ebd19e0e26dd6eddf11161436ffefc6fa5f0
1	4	\\x000000000481e47950dd032b45e2b1b9	\\x0100000000000000000000000000000000e9ba7fb61007ecb89e70c7228f4b5e520b9088453358e6ab42006e94199703fda60d486edfe450d9e86a9a758645037bccaadce9654ff5e40b3a36f3532e42ea
1	5	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x0100000000000000000000000000000000190364f2bac294062eba6b149e1aba6d90621929fbf618f14e812d7ac69ef7735388f19bebbeaefa6f0b73a8504add138a9ff1b522ead208637a6b50c6617212
1	6	\\x00000000065ca4fe5631f871a4145d0f	\\x010000000000000000000000000000000015e0d59f15dd5dabcec467ecad8b76106fbb8408a546e0296a29505435c7e3e967e55cd20428bfe2b00a93bc8dce3f1f96673c976f95e52404808ef924a86f7e
1	7	\\x00000000072c53ceb0ecf518a5606085	\\x01000000000000000000000000000000000462a4d9299615fa0310a8fc2fc8296868e1341eee0c891b6172c4829a97e67919fe79114185ffd35016e36b23865410b29740559688dd6a9ead8537eb8270d9
1	8	\\x00000000082314b76a5727f4637186f6	\\x0100000000000000000000000000000000f5c6d14a4695fd598c00c44d5c43e50fbcf9a19c56b166106ce304c0ef58109f9cc98e14b36d9f1ab4476f329a6e0116ff25e2bf8b5ea5be2d8b004363f63183
1	9	\\x00000000096247ca3367ae06f48e1ac9	\\x0100000000000000000000000000000000af8814501e59d11a24783c48e71a24b6e3bae1c33a65d2bd9a11a47a9bb4caf5372afb0d4e27d8f638abba170c17c7ba0a7e90bc079f7702ddfe7acc721ed0df
1	10	\\x000000000a4f0034ac6aec20892bb3a3	\\x01000000000000000000000000000000000272bea9531f5e0734715070e662c4ecbb292cde5e98c65e4fa84ce2d94a77a9f2a0a37c6b3b8efa0985b6d003f923ff96cc3fc7dae8a18d8d9715ecd71fd0cc
1	11	\\x000000000be5288043a365d07fde597f	\\x01000000000000000000000000000000004e322f2f87c3dfadd66753f17723e197e7e581fda123a438c78ba7d9b4cb2d798780409d4f15d054e625c66c617cd40123edfcc75b439efa14b1565629f6a2d7
1	12	\\x000000000c129ab2a50229666c6641ff	\\x0100000000000000000000000000000000a2cf3036638add71bd88fa383e88724055a34e24d82262ab608c76d22595660938846373d4fb886699b7211103ba50e16e9ec4b3bb60471dac4d23bb25b2b7e9
1	13	\\x000000000d03b1481fb7a86be981a91e	\\x01000000000000000000000000000000005a61dc9d1b6603904c6c43b3cbbd950c12bdeb275574f62fea9bc9b10b5a9d07836db95732992610d3bc876b9ccce6ee9ed04c77f0b82bc04660ba42ce325ee3
1	14	\\x000000000e99a92e12ea3a25b46f5c7b	\\x01000000000000000000000000000000004ccba7f72ddf535506d9a2a39ced9a1337ffd1907c9796e428ee6e93cefd239219823a0335f4675f934704d8d9126c7ce999921ddce3b4a8310c24ab0963390e
1	15	\\x000000000fb8a2f7c3b51c1559bc866f	\\x010000000000000000000000000000000005c8faa7d38a460c501a340130f560a198c5883265cfaeca17759e6daf785c5a28236ca02b9a7a21e6d1dc42f4e52d52cf028a78795cce78f7caa5e3f87e235f
1	16	\\x00000000101318a9ebe8df9bcfc7ff76	\\x0100000000000000000000000000000000d9b53d604fd69fefabe68558f02cdab1a3bca526ca6dff71159f5eb610f45e57865683d4358f1c2f2abd4fdd33b0df79b157ddf440667563800d8e6dd0aeafa6
1	17	\\x00000000117a05f2d8da2b9d546782b3	\\x0100000000000000000000000000000000755df6b9decb378be684d0376bc51698ab4ddd3530a49343fe55050bc323622a18b28be8c92a79128e4a7a5a13bec154c4cf912355369d8d39c6ba32840d8668
1	18	\\x0000000012f0a35ba005c20aa4d3a61d	\\x0100000000000000000000000000000000cc8e951065b042d813b63f8fdf25ec8ac86f8fc3076775de4569647ebb7f8b08d82bac518e188f8a408d9d67d7d0466071cdfa77f2084b8bc0526ead1c808723
1	19	\\x00000000137ddbce3577b3bb66cb873e	\\x0100000000000000000000000000000000df7a8940f1275b8bcd332e58f114258617251ef73c8d5b1ac2c5eb91a97cf9479979b776ce2852005dfbdd5201fddf2f05b3355e6c04cb6fc83467b3ecae9d77
1	20	\\x00000000144a2ef65bf69787e52cb616	\\x010000000000000000000000000000000028b3cc20c583261cf03c98b8994d476ae1ddd1331cedcb4e0474d60d1d5aa4208867916d50684233ed89f923578a9cd32851b5af8f380c130e8558ab85595b2d
1	21	\\x0000000015f228e3a32c1419db127177	\\x0100000000000000000000000000000000496c92779d28bceaa3318f07ac30138879f071454cad1010daa3d9ee1623926c1a86ab90e840f75ebe5ac034e7f5b419902da30905aa6652f880fc7fcef50a01
1	22	\\x00000000165e14132b315871b4ba9d67	\\x01000000000000000000000000000000005f39c2b8c771b40457e230b4e97f965367b3629479a457885aea1f3aef21a551a91383d848fb62fe012079b47269d508546ee080897fe4a626efacf09e66f896
1	23	\\x0000000017836a4566e402b83d1838d7	\\x0100000000000000000000000000000000639add4c4441437198624ba9e2473377e59c7f6ae29fc0e724e1621d257bf7ddcd20a6097f521460fdb9e6b5afa7c01d70ebec155a445c91465374ce80135ef1
1	24	\\x0000000018336e79713f6ef50872681e	\\x01000000000000000000000000000000001c1c8d5820f0972952fa1104314024b1b6a705016451a68c03704751ddbf588f83f435fc9cbd7cee89b265f23cd917f50b37bde0b3eb1d4070b618b57063c1f0
1	25	\\x000000001971453a4f846236267d6b52	\\x01000000000000000000000000000000000466bcf22d73d78291d7da1f6a7dadb8d4071cb9fda0b42e4e23bf0c4f013428f3cbdb8cb0f0a517cc1cd8ba5097a2bbd45b9cf03b139f0e6399c61e195e3857
1	26	\\x000000001a170980be74ede897f286f5	\\x0100000000000000000000000000000000c16a8f422988ca5d91406b383939f5b2c1b04868c1d6346b3df0d0d1d24ac0d67ba95266def2753fb3f28e58780527951c99468635ff33f45b3d426fb9879e97
1	27	\\x000000001beed168e990cb3e831c8202	\\x0100000000000000000000000000000000b786db58ae1a087a9191e5ff74b3d4154012502da97a3174a9ace0d0eb97a50926827315bfe261eb48ea2fd6abd3c49bdbde569da39fa3219701abc3d8e7d5ec
1	28	\\x000000001c88aa8ebe38b742580403a9	\\x0100000000000000000000000000000000c280510f78f2ce6e8c8f2317d0e110672df7a24e6ea03f80bc406373420342f8d7e23602533dd4bf2d73c583d79b70c561d0bdcbad8386feddedf5d825658bc3
1	29	\\x000000001d73ac427da5faea78cb15f9	\\x010000000000000000000000000000000090c0e00f0b3fd4f6e64443d08f8285ef6823583d00bfbe87c1648c5f32bcfc9b8c15cd7648e596b46ab9eb68e09b20807a707880ed506fbcd051cf028519573c
1	30	\\x000000001e4d6b7f9e11d0880cdcd29d	\\x010000000000000000000000000000000059a8ebda9bc972c81b4567082fcb899d52467a8cf968dff49d6a9f99d08f69bddf6d01f75b13313a5c375bab58308743a0502051c7b1683e2b76d3992fa5e9f3
1	31	\\x000000001fc01592408d4200717bde73	\\x0100000000000000000000000000000000f68c5e2fc38630edf63c1c983cace211aa473bec273973080d9cc955683d859e1458dfcdd2b5512e7d6315c3ad1ec3c9de6dc0ba9b959272dab6c6a30546d161
1	36	\\x00000000244ea490dfb7151f4762592b	\\x0100000000000000000000000000000000d7aefdaed8d72bd54d7b37e92925529ae6f916f4ee1070957a442ac78c505b5a18d7eabd67168afed9b26ab5010bbfcefd5eb1d10236572c21ea10ecc770fdfe
1	37	\\x00000000255da1044e620f5bc41957e4	\\x0100000000000000000000000000000000ccadc8d9b48e38a3655d04c7e4b519e9f329450775d6cbb3f6e29b46e64c99a9ea9bc71423b23c4848e2f4121992ce1d7815f8cf4e14f4c57c84bae4751a5e0e
1	38	\\x0000000026a8f98f826c82d46504b961	\\x0100000000000000000000000000000000ada4bfeddf82097e43a92c22e29594d8dac2166c2c0cfc6c0aa0aa5139efd23bac40fc6acd38f5eab77a42d4757a76348bb9e897f1b8b07c15fb35fe91f07261
1	39	\\x000000002700039f0c8770fb89d1d575	\\x01000000000000000000000000000000007036cfe844e0cd8ece373cabccc96671f998d41d4bf28e3a96433543c1877e391fc7e541bfcba28e405ebdcc7d25cf158b87839c174b699eaf99f2d5aaf05204
1	40	\\x000000002805b7ebe39b06ac5aa0009b	\\x0100000000000000000000000000000000b877751d64d1264e3d676156a0c38af01fce4e44c75b41ec75e42a02300eef8530192d41dbe188adc22c9f5022521ebf1286c963f12b2ba5f6b73213e6a9d27f
1	41	\\x0000000029791ce10f4422ffb92f4c91	\\x010000000000000000000000000000000024d83684ffbfaf69b213d79115cc8fa0d7663bd9d50e9893d26567be321db89c4a26a9e126946c952b497579904ab859217b1d7549467c545814a4fa292819f2
1	42	\\x000000002a6987cb5be5691df6d18660	\\x01000000000000000000000000000000000a01ea3fa6cdcdea48d69173c96df1b8ecac505485f9cf1152ec90a7d9dc43ab71d163149471bb70ce0d7c33623c53415ee195d1425c4ee3cddaba6aea58aa10
1	44	\\x000000002c1964daddb15101fa90d101	\\x01000000000000000000000000000000009f9e585b0b6a5cced62f2228af01a0425b4caeac9dd926f12be965b6bdd5837e395f7593490ab5cb04b7691bc6e9f524f53fc05e839e6f208697b735825a7489
1	45	\\x000000002d8aeb99bf859694dc06e421	\\x01000000000000000000000000000000003715aec451cffc4145aebc8ed043c0049c230b8a54ffd6ed7d9e89c39372df18058e21be7698c6ca8e8166c333e309c14486a129ae2d058502d8969a6536310c
1	46	\\x000000002e852de86b296b43d0a09f05	\\x0100000000000000000000000000000000f76cd99bc018f915b77473228f77e12a3574c5023aa66811e5b6b587bf16d380990dfd2fe71f66a7d82468c1598a59307bee6579b371eeeae3a684b86c29f472
1	47	\\x000000002f9dcc986479ed3a3f3008d6	\\x0100000000000000000000000000000000d2bb64832f365d18804914c28c622369502db12735b6c6c055c2a5cf6216cfa11949073b2cdb84233dbcb26112f8c08a773a10a4a9ec575edecfcb0e4595068a
1	48	\\x0000000030e84f82b75c8e4f80ecac0b	\\x010000000000000000000000000000000057009247b8bc5b21ad76c365117923c85bd8911d94cfdce07743527e70e2d57962225133a19686a4ea394fe97eefc2a54ff1d16ada76028e3ea1f31acd7404a4
1	49	\\x00000000314b280744e9fe72a1b1a4f7	\\x010000000000000000000000000000000006b53a035fc91969650ed5e8b8f3f19ca5b60bb95dff28e2c02070929bd239e0505b38bbeb5a75a0dfbf200cbf99a02364950e8a1349064825b16fdf7346dc56
1	51	\\x00000000334720fe686f313dc6aec611	\\x010000000000000000000000000000000028e871f7c953459bc12e3e988e8a0ddb69aeacee901cbbd6b9a4794a25871243cca0676f148948d5c8dd978a499dd5f1380be5a22c62f520f01e49ee1ad53991
1	53	\\x000000003598a55148882cb4c3b0b4b0	\\x0100000000000000000000000000000000a2cff63d031833683ec2ee6ec322be4ffc22b05f2e9848437799e334b9ef159b6472dd721a81f8ab06d7814e676aafb69a62d1b9145e8aaf4aecc4a3ce8dcda3
1	54	\\x000000003672ce7e4015196f180112db	\\x01000000000000000000000000000000006e5cdeb21e625ca1de41e52483e7e3216359b17e788402ed655785b24466bdf6b6d10110fef155abd8dbc46feb457706f7683f450d72e667e0a2d336203577de
1	55	\\x000000003740df498929c5e600aa5aa9	\\x0100000000000000000000000000000000138713334019d6d6a54bf9113c81e7e7b87badd5df8616db5be6f064bfd48cf2e4475887ec3ec7a0850ff82a1c76b7bc6fc7ce199c81acfb530bcde69d5a3445
1	56	\\x00000000383cba37c4cf8cc1f2729662	\\x01000000000000000000000000000000005dc63e90686ebea8b4d70d0cb9db264c75d8e278ad6ee65f037fde051c8558e681956b487168278c85603bda09d55a3e23e5fdcd7a871b35919f05c947e45e87
1	57	\\x000000003946e633d5ba5ad359922a41	\\x01000000000000000000000000000000003a26228c0bfe5d488cd07b55c73ce3dcd21fba15369684616e22a711d25a37a0b3715cb3406dbd4e6379131c5eced6bdfe034eb88757036552f4c20b6c58b4a8
1	58	\\x000000003afcbf32883f33538442d21d	\\x01000000000000000000000000000000005bd8bd487b639b3f8fe00c7cc88a891f37855f5014b0b314183e43c9f1b31cd45cba6f44f2d6542f6089af7840942fb4b4444625c268e00b7b321c52fc72bb34
\.
COPY keepfor.ledger_lines (tenant, seq, id, entry) FROM stdin;
1	1	\\x8c2c5e6d0e5967f645b88cadc602a123	\\x0100000000000000000000000000000000ee3305e19c6fe226a58101423f3b3ce73e338eacbb76d7251afa381cab013a3d16717585054c7885f76474a49b923904dde6c778273feef58ec4f2b95b6152596de696ce18c829b089fdb25c1c957c73fccb0e85f30ecabf233d32a8b2375d41596f93d360bef85b2da7f6083ffb24432579504d98e2f5d71e73fc4e1e2adb2c7a326471a4f2ca87be4114fd77325fef2d26bd7ecb639814a6e4612ddb00a000b5ca14c39b25a17bc9d8f067922c1c163a0d5d84fb53b82d2b5a8c2c01ba848608aa68d09813a4ad7c0d320c728a4f066ed519bdb507ba2454f49c418ce35f8790daac2467c729d6716d53fc96f2631be0241087aa5f73c5e2b2814b64b6d394692bcc43e44e481e4cf6c4cc8f02d33cc2f8f96936882588fa1580737af1fe4c218f062d6f9de2fae8a7bc0973da626aee63597fc3f720ebd95a5b9ef84775d181721aeb28e6bdde1538e9617cd13ce584dc50443e6697296771b0c632f6ecb1aaa0b583f8947de4d12f2899357f8f2df6bdaa99eb9933c89ebe809059f2e388c1a7087d8e8d9f6829a504b6233e6f885e8f63dd53bf903308fc3f1284517b5323a537c0fa7192e6a7f448f530bbdd015ad7a13fe7f42b6c2e8ba80c6676acd6b1ca75b7293f457490392a4574cf526b0985a207f2d13cd20dc737d06f08276a7629bda881ccea1e5cb6276bfa22daa18ceba77965b3971fd09da3b1166f6d3fdf630c27ed432d6fa447dc72e399021d27c7168e3d8b7189e8ed48b485bae910fecc2700e59504708895a579886e66acfb9b23d52d7e0dd4fcda6100c6a8962218ed3dfc67efa1d95291bc24d2671563a0066dcc72d7ee965dd06191e74551731531b8cffd8b9ffbbf73604c6f2cca16e8b353680cff83d79625e6619a9c77c3daa1af353630ea6fc244b79b0317df8a809469307ee5efbfc6dacee969f389fae7767eaead74be8c82181391dd50919eba4d69916198a3dfa55b98e09a1b2967b6c44d71a5fc0553e9d43dba48d710507f43cd689186cbed86fdef77855f9f4ac8fe7b381e9f63651efe975d17ec0e2eaa06972a03afcfbc22fa8948c31d2f38e0fa4b8c133eb89f40eab085b8ae29ca4f4c4e4c30aff811a1f7a543b1dd7ce3be5aa8cbe77bb22fc9660a31f022d26cf44094dccc9c91862100134e8a14a3956de95218dc2fdaea469be2db219f9a685473ef137c5b03b6725419352f2cfe64a76248409ec9b3b93d5a68bbf9d03a61093d4d69286c13239546546787a9b0282d9c4590fb1cbda6434761a2435238268ecd5caa317e4854c2da366d3cf7da8f8bd62ef529ac8164c73e1dccc3dc1b8ec862d777e890e69f368ba3300517950c407d0d9e1a76b887854bb7ef6e468263c9a4f9f252f783d37ec68ff1cce2b8d7d666e51ce163b820f2b2290f28a221f3d09ddfa0f679876834d21474eb53c71aeb78cbb3026ebf2cab0aa2635ce50279763bba6a63b9bccad6f256f2da81851c45007293b52c941bf25bdd90cf1c08697baf4d1a4068dd04593d0b609e34e000f5caf959c49d969b6b650aed89d57248032a75079ebcedde94d7f889644e572760e00a1f5e66d8da5466861a65b20c56abe7d719647001f1db503ee682d61bee5e2a620e350d05d09ced3bfbf2adc6d105b6027cd92bd5bcf688c14f0c3ea77d55551700b06f579304a7575f96422f2287021f96816c25e614fba802840106020daa5fd1ab6e576ba1d8e8b59f58035d5eb11489284b628618627b753283caa150e083c33c281d8573050255ca20caf7958e69e6ad3c670e3cfc843e880af6754cd9d1d0338b341d80b2d9435c1aee81db07909e28f2a28450e4cad80a551fc549428d8d43f87f940168fe00b3b4fd8fc29ed16f7b4327c928e493c4f566176087ae5451fc16360b7c6f8ce3f17e2ee51526d0131ca82dc4218c749f9fb3c70820545c8d79064c11f3303204700b2dc05b467bd3990a8c8a7533de561c3cddd0c99e3d87d0f9df02ae69310291f4bc644259e1dee3d161ebfc56eba0cf9669b28d4f928e69da8285ebfdbbc775db1d5c735e33930436a0dfeb5d4cceda2ef919f70931167a8d737a74891bd65b13b70834a77390f841f8f4426d5251eaa8813d9565bb420181011cbe9bb23643adbf42a624c652afcf0f76e319bb3e19464ddb2eab8b62889f529d5729f99a5ab78adb121020559f539ab391e0284a96155a2a1ef829586d05d0d7b0f4ece09429ff32d76f6cb85edbeb45fb6864e36e745d23d46238c381076581b1a56b795e598f168f405834f68333382e325bb2cfc62da1d4ee361bf498f03a6386011081bcb72f81dfa501a7a0a4303070128c0e5d645847d890f49df1d6e7d225970c3b960a31442171a8ae7b426781af5d222cb6c6bad76e14fbd42934a43fd844d3cb34e04361f47e5ef9e25e16e431e5ab184a7ec959c80e7ec845bcd83033404017dd7893ef3a8d83197e103885679a4f5e15db69050bb7fd418294dec084dd0709e4e95569599abe48413a8ad733b4bf2f1ce0506ee20fc2ea4efae61e54ebad6ec0446512a2b763feed2087676bd5780c218b0295b8ab537fd6ad6f66157a7cef92264c0c78bd06548a0e48b46990aa11cf149202e24936d3148312e8352ba39b5645c5a28d330d40483b5ff373bf8be8dcf8eff41be25d115d0c17d47e9d660f1835f8c58f4ff821d65082a14fc50ee344a3824c4ad7a860298bb07701978d5c85b8e1b621612d6a3fb56d2464ad56d2eaf934fed625c253dcd5
1	2	\\xe5b8b242dc810e9b246109005ff64290	\\x0100000000000000000000000000000000ae5afd40e36596f06d21e8c9a5c31db6056830f68b1459760dba99af61795843a6226f1f145787af75aeff44b25fc67cb725b25df502fe9913e272c04e41752316b9c7d69e305e58b253c2b0cbacafd61bc5395c443fea2851705bf3560f89e89c1e6556a8f241637cdd145ec75e686c7feecc9e7f0134bd05d5349808c5ccf6748042f2f3a77d3c2ba5e6281f2e7554c48c92c672e95394ebe1cd8195de6e5329e3d43cc10184439823dbabf17a52433ee10db3b8fa1a2604eb6d47f7b3d32f22786e18093d1725c2359b4ef5771176b4542b94b0a8820f799c3aa39cf5730bccc0e1d62a9e4591b16ae02eab93de0e2d7b58216a00c5fc6cf7b276ef9d05164172fc7cb7e2b1899f64d67558
1	3	\\xc186240df73d7d6eb427284ef1354bdc	\\x0100000000000000000000000000000000af58e0e569bd60d58578e449391d83a2ee2c5dbfb234e8b39f374d5886522bbcd87876c3e46b8c3638dd19add24402ceae99a2de560554e9e8f6e0e937ef41f60be5368f9e8e48e14e32f0bf1acb1e6838ceef5d2f169e5c97ee3530e99c90cf7539593a40bea4d01b1e7ad1671e912bf301f200cd4a470b9c92bee21a81bc952dea6d7cf8c475977d20e73301dec77830dde789373abc0d3899b6e7276467af82d6088bc46266d95d9f995789399addca20ea4dd3cb27681c3d2258548b0f1a78ffe8392b02fa10ce1a47da37d2533c4ec45393ab520740a4fc0cca4350fedf32632a492a878055c725145b740f8555220eb1c2c8184a9ab0f26aaa43d99ea2bb12c8f77ec320ec528ffcc9428147
1	4	\\xd998b7364fba9b408f14310cf8c559c8	\\x0100000000000000000000000000000000c7bb3d07caf94f1715b7eb0c84ea8d9dae9fde063ba69dabc0e5f9238539459801eb74f1eeabb3198f8152a5816cde6c2d76f179ddb693f4b9538ad557d07a7350a1fc984b19cf457adda56635507a640d35b4ab6c42487a8463c48881dd99b597d557ad6168a16962182635f57b1a9969b435b99c80bf4dafe2e69948b953600e160d16ed8277f2cc6ffef5d3c2ed57a3e6b7165dcf51ef74a6363d27ff1aca5a5fb03f70fb3ab6df1a2030f11029261277893d25239cc9a55ce7963339f3e02f07c4c63781cddb40ab57d2977e5e50d3ff4d5057b8d1db65f3e28068d137bc110075d15663d04fa4f789b0ae04863fcbab840258448df436b3970121f10649e25f4832fe46cf2990989981993605095c3d2546
1	5	\\x6824de3e6f894a21db3eb4dc6c443aac	\\x01000000000000000000000000000000005d5f3a5702399cc9cd80774050db5f8f8a70c30ad21e8b494e4e2e3f163752f1e29d640f83866b5feef1e4d5e6758d952edd5a1d62e33ca3e3292159f7b17582e3ca1dddd93fecd072dcafa080dd2fab32ab7dbd245c39c33016311c98a7eaf782ca7818ddc851f2a338348eb01ae2fe99bcfbfee7825caacd2ca0618721819df1c10a424b9b02719912c5c87a015e2f5e6eae87bf4c99f9426722b8d106d71334a3212eb399f9591afb8b62ce8e9a4ec8f9d9ab45c0d7b1115c9f5757397aedf66531ebcb1dcdee1bbd1512de275b081772e3c1d04052eef67995f593998b7853bdcfaff867d31ac5168132692eed2295097fb86b3165b14ba5a24ca6f3a839bad7c730bc22132cb1522ade40f537a61c9eb2fb25302684
1	6	\\x28db63266d6e4ea02faa0d39a3664b8c	\\x010000000000000000000000000000000098b0c075dd0a127864eea9e026d618a30df29581bffdca56d3f37e2dedfa120fb68e1d5b743a483600bf135c81eb015ae273c178e00d12a0d0b7d5d8ddab8b46bbe3fd7e0dd41eb69e6f58fe97fd20b699ae10629b17e5036fe0f1daad8ff48a8de521e3386d14dd02dc41992495de23bf81ffeebfb75b42b4f41aeb74f89d590c32e73b4826b802f39edbb6b247f55d7d8a24468887aa14be3d9e11862c44064e92213e5448438ed9a92993524ba28bb7697479706176087aea0d48d80357f37344571c488a481f1b01df7178c1e4f50851a073c52a428c305437b39b7a40fc6fbb495414ac2103dc66a348f10625efbc95824b81121a5e731c01a43abd79a1d086ef69d5f824597f23b41cb37986c7
1	7	\\x93a14d09354fe5a67f09b258faaf684b	\\x01000000000000000000000000000000005dd77f6976aaa131d9141a688399ad48bf47e202f6ea83fdeed926515f86b66042830b39b84e6bce8891f8b6c8d0fe9c27f66456dc0ac4643ee66d5dfbd57a10c2c096d89557a81f37d98e81a3b2da67f7e3334cef93c381d967ff6be11db0a5c708ea205b3626216a4eb5112f35f5d0b2ba0a1097982e0b2add9085e40608bd333f9c35952666274d90f7813419ff4f4850e0b8e7dade4f644042acd15e7f76ef1c08e0edfa926923ee49cfecd2817128bf937d5de067528dfe8ab3cbd9f45c2e9aeb3d5c54a061efde0765cedd659f19893bdc00baf0f74db41094d9f26e25944ac4f84a6d71fad5c9928499d3bed55707557fd355d01b714d30516d5ac81832bfa4dfc01f989046
1	8	\\x4e840b9fa8db5f92effdecc82a1c505d	\\x0100000000000000000000000000000000baf09ea28a1394e1ab8ccb07c1c0817f402721328032c40f92617c1aae078ff0187f3914ebfc6d3e9edc6d134727f0be6a9a58ae1e32f0655d868a13cd61afd5c8d52cdd48042cdd6c0fdf20bed8e211260ca336b05c896cfe67d729a9a900c52cf5aab13c958c9a6c55b2dbd565dc45ed8dff0fd396e57ba4680942168a8d69706f97a5afb026409698b22c5924c9b5edf43a37bf08dd37045854463067eb1f7d56ad2c0de491153436437474b3c5b8b481e3c6c625c7a9e26ae9c98ae0b9e21137cde31de2ecb2de4f91a68614f4b5b5e4995e51bf87b667349a55c3407f67f6c2c3fdfb24409ff5c939537d819d1bc39dbf79812257600d2ddec3935ae29354ab393f559249fc24e89995e1d6da563a211326db620322d6b349a3d3e6310b8e137d8ccb
1	9	\\x0000000038a537a9d0c97a118a2848ab	\\x010000000000000000000000000000000000cef6f09bdc8545f86bc5529bef25f7cf9aa9fa535f3b485b6d8e1e6f67117524a0a0aa9bf6711b9572fc08175e7c3ecd06549d83912f26316503cdcb158eca18091b799f2d83a71ca95918d65f6a66d8072ae998616129246e951547e6027627c135c45be9560b60c95811df835553aa4bad3fedf8fb9a1fb62f39f82dd63d08a8a9eb7d69a219434d62a5acf30193cd299e099c76f31e493db134df79c6463f864269c51ba37d946d7f0b4211842b719698452904918b549c652e96e0aeced29fe57d75fe1571234a009194c2ce1366507dd0d354bb04214d358c8cf1c43f15df0b50d9069ce26837eca18b1c5981ee45b4068de0268263fbae5e49f4592e03e8
1	10	\\xba525407dc1cd1b6c9b7723aedd65f59	\\x0100000000000000000000000000000000894bf16b10965b1f48cd12e0a4cf3dd1aff82a8d70feac1ac688fd57a8e302e1937584d0a332be0bca7d7276ab43708192ded73879fcd97b29c5d344eae56cb68254ec8dfc9614a46c8f52ce2097f8a46bbebe69ba8f180c3e87fde3826196ecedd1609291311dd1c3880634adcc5db3eb26cce5fd06950912ad2378b2c8757c05ff33e0ece09efb2d5507437b50ee6206ef409540b8a36b30584047901914daeafbdd5de4ca5b5b17717c068daf3e38d0a032f24c17c73dd191b9059d40451e4bad14fe1c59054fe5843c40ed5044e20dd5ebd4313bb00e54577a2c97922d0b82a79ab35a68d79a659d3a2a5c00d2d302d31aebcf46371c669af32711aec1e524b78d51fd46d6713828eed8cd76cbebaca880d48f0d06cc28319a33d27092ab1ac6e9
1	11	\\x000000003dc7afad497c34373c812360	\\x010000000000000000000000000000000044c61ea4d037034514abece52fb2a62976b63c316494389d5e1c9adc17063fea4d2749c61e0fd3566bc45377b002cf49fe44413e47caa03365b587ec61cc848b7d7fa9b2119a14866bc397083aadd9e698678e97812f699cb9385c941fb35fed71b768cafc9238b63c8d211d4dbebe2f431f456c4b4aeb77579314f24f8e78ebd99b54d0916b1beb6712509876313dc89a7e1e342b9993da1d6ea50b3bfc12017877174152fc904e995f599697680426f7f9fa134ed64dab7406ef2d6f224a7e7a5707f510b319aed54368e13899ddf122d1dad86a5f6f991ca9ca04c33d7044943b03ae0d16b0958ccede652d87fc6cbcfa3b6c46e018b8ffa9939a16ead8f646b170e751945a87c29bc56460bceecbbddeebc8d14562d6abe0339188940032dd68558ec6fc7de6a9cd0c9f81
1	12	\\x000000003f6d82480d53e27c36542148	\\x010000000000000000000000000000000072010e54030fea171f7c69b5b52570d8ec05459b8aeae4b13bfc4d729ebf52fb64b1bd5e9e208c5412f9267b9cf7911b743cb8fc27fa93c8f5446392947ea547c1a6cf80611cec55b502a5443f924419616a888ebe9a99941192266754b527230fda694040491ad0110cbf6b087ebe2328209cf5204576d3564206e4a728e578c6a0eac156616d7c8c4dc17ee7de5b7fbcdf60e861fbea5ef23231f984ef92d4378de7514de74a5284e02ffa5d502e93a6c178c986376037308efe5e85f4dacce681268ab07f9d5e2f7c96c6d2577efa728b31a2e9145fb78f6850f9e69b5ffe13605157c4164e05f1545a88067aa23e2f81fa4dac707a82e816
1	13	\\x527db6cf75b3daed63397a8f993dc265	\\x0100000000000000000000000000000000462d6f793391bf8b13afa6d997abc40d3dac37591058afb91e83f8ef49866dc2ecf9d18c35633c946c9e17c81e5b28556147d7a71cd8f8bbe72c10d131b0f44c0157cd6f34d1b40763d1a91ade46ffe1f0c2913bd9c346904ea537cfb4e0ac22f41e1c74abe760ac11f3d40de4e3db093b6f82f994d5d694735aca12b1df7506ba040f7aea9f0a6124fa8e9f1cef63eeebaf5353a1cc7a8ed8500baca69cd913595ca3e6ac4c9626c46b7a718637f798c92277c28c1c38e6286b839f4b827c8604b98620c5f8fc88a27b7ee6e951b399b08b470ac147664fb17c29c1ab22efa1856f8faddc35f16a46090e5342aea1fece516280100c2ec4b6a53eb0e76ead599bc27ccd8fd60b9c66f1956614c41a011fa3bbb1701b7f525bed6e
1	14	\\x6f1cdf093a3972804a07fb592fbcbfc6	\\x01000000000000000000000000000000009ed7e2d3016e1a1c012df0e1930cea665c6a96f1794b83f0fcb8b7121444696b54fdef5576b479b261ded79ba5ca8168efeacea071dcc03cade971623be68450f7534d58e160ecddf069e6e119f9f8ed2e36791516bf05c5beef5824524d60b88d2b933c37d7df3bfc22fe95e12336364c756837e5d63baf5fc13799dc41a631c44decd5313aa6bf65bfc7178a8fb6c04539871ffb3f85f51808ebae5e76d44753dbb7b843d807f71bdd301d0a4bce2a25b580a553953c411bbdd39e79aadb624a6cc532ad7c7ead5957d244f623c2a22e0382393c949cc410c7b5013e70ac2b203d28619154d2a34d1a934bc0747eed5bf475adb31373dc6560ea786f627351c43f397c7160890a9a10bb81fc0621f9843c914bfc6133e1475ad90f368952fbfd95
1	15	\\x3d4d8da066d430477deefb4c4ae8d6c7	\\x0100000000000000000000000000000000abbc7963a0b3ad79afb0849dcd61660f96f8b89410585361703b7c5ad6514ee551c55b4bff60ea9751a63b61b419b42a98b6fda3f8a378a30359f3b75ec35a73e1f0dcaab62829fd6ba8720f4d4dcc41d1cf1ce6095be40a85b508e35836acd21c898eb376df0ac36ed62ea8a79b77921256069fd608b741199bd9c842efbc8d267eb3687c7b10aa07b1ff9a1f2ced6d394bcfe134136d76f2417e901825f9994e06a40781154e583e2e69113716e86eecc53878dad698b595be542300079b196894011618864110abdc80bdd64ada08a0c87be02544d07527ed798f9d21657be59e6ae103c11aea5d007795d8ce41441db5d1fc5e502c91628a19328f1f04f9bef7808fe59550476ce1e2972eb598c5bb6656cfd6d51497c88b7e
1	16	\\x8bd3dcdd288dc672c635f192647c4930	\\x0100000000000000000000000000000000c1c59b5327f1965f208881143e62d1d8318c6d9370d7dcfe2fe605ab9cf4af1b7890b7249b0c255455250b8ef7b77943076b3656d6a33b19cc623fe2b9eeb865dd8dad9ac4e8495b7ca61b3f3cec853d687a7e28fbb8857f0c25c01a1c1d1956b4bce8dbd0a7145274105a117db4cfb9a51d60c60ddcf42e4264ceb2f6cb20b0c2249d1d11ada19124a58d3705ca068bad8b5cc768b839618afafc393b6bc2ce28323924d62dd5cdda4f02f6f315135690fb9a2897a616330d51902c27675fc6e553bf9dda86975254ba2011498296ab5f2a8d898d7d1fb8ce7d140408ed8a6090ab781d7717a9038bbc71844966d1c163af9b21fd93e6936ea0d77fe3130fe42fa70c0990709eebc0a4b6297b527c5a9e14cd567816dbe8c0d971467665ca152cae9981c101
1	17	\\x00000000740b013e115accc628337d1e	\\x010000000000000000000000000000000081a8fce858fb97ebba6b07514bdca769ef2970f3455043d422447b26b0cde1ab508ee05c7e7df9657125c2de4463ed3de31f6125934323b938a38de3bd15e91bc7b3d0330f209b5a6483e3b95296a1aa0ad5cd81059c3fad5d9a13eea91ae595dd86c106805f00fcf1f1ff9498f61009ce5cd471c262339f7bda11089e0d4f53b31cec7c9c4f4af76b7efedfd4f6258461dbb633b13c8a539c0cde38246215e7d5efda6831b26dbfb4eaa6d9ed9ee7be177adf484c98e15533e270445386e5223013428a06a33055d06bd41d90a2f66e203148a02064be5a3d8f8a89db8de36603973d380557073e144651b776dde631adc46917095345e289616fa1f529daa61d709d
1	18	\\xa44061c623fd5ace1f3e25632fa74a31	\\x0100000000000000000000000000000000e40b8635a0aebe382ee8de613c2ccbadc21d4aaed6753ba31281a074f4f03d1c3f7d3a045c964a79cc1da3e5ed52a6183830069c29d6c9638b66e97d2c73280e74d90561dbf891740f24027b4185cd378171dff430a94a304876bca63bdb41485ea6509fcfaa88c31030302bcd7cddabc8b15e3ba81f1e6d700400ee1b62abd73e2e9d75db4d7fe7b6a0bd5f9f9d8c9ecc8401eeb840286bcf9578490dbb445cb525dbe417a56d6c61bd7012e40342dd71cc14f74b2ac19d3d214f83f736515bb672918620e8d9e34cddef5299266db616116aa776b9e8de5a5f72e9d0db101ec807a150b3b670e13fbfed5e149e8854a1b76495b4f081d019ff49307c307a5b6e98b737be987e3f48d006caec100b6f092c7ac1989b5cbf40b60b25a36758e16730f1
1	19	\\x000000007956f29cec9dc23cf9e49af6	\\x010000000000000000000000000000000019b9198933f1d26f50a71fc7bf5ec4785900cb9a8f2df598ad81d4a1a7a54ebf44590c2953f11bf6da25daf4246fbae37bffa2c29c5d1e751b3eb8a6b08a041bf12510a670c64b2c1eb3fb535ca5f6650c110b8d31285e5efa9b66a84024161f6c956e10ff9ec1fd1b1a2afc8c9964efc8639c20c4f376c22153261923ded08dae0e9ef55c63a89b2184ab12feb89323f5bd5e2256ae8bd304750ed89e8ae992a82b163f485a589c32fddbd02de7af1deb543c859a9cf2bd8a31e6c1bb3eec5f8793002fd6e8b6fc9d312852180b7542ac2784c9da7520300212d4157be227c968d8edfac21774d6a403d148065544bcb556a9e796210578e4b2b0f3e3382706de211b1d11f88cc8bc92cf62a1c3e6175cea0c2755665f77feaefcfbdfd44f0a9faf40a346c66e1bb318853478
1	20	\\x000000007b9d64e3470c9c58fe377e3a	\\x010000000000000000000000000000000043742f76f275b1a91a98fdb6979796ccbab6e5a538a38d1ea4b1f2da8cfc419e9cde15da617f1aa615d60a7ad42e0c32d1542105f7dd8bb438a58341caba9ed907564b34339eea07b0ef6dc1e90f9f018196f4e2ea5d86d73fe244ce758fcf0c4b276b2ba0ba10afafbb4de7bb3b393c3db0bd7f1d56f40b2731f57e534b5822744a5cf6f982c9ae8e06bad21e65e9ce4f37bdd7e0ade43ba68e706ec3760c1f7b044397f6a79890b7facb374ff99626216231d5e34a270f9aa9879915571e40170e7722f6a545564ed0e1ee1f587129e34af3cbdac6981a3728007a13298530b6ba3461beb0fff1047b42b99ded2b45b058883e12cf25859de6
1	21	\\xb5614487c06bf1d361601f9a377691ab	\\x01000000000000000000000000000000001f357f9639912526c61cff1c27e28fbc6a9badaa59965a6660b4a2f0ee1669dc997e5d94954978b89cf707bc42acce323defb1588a648118bfc6579cb0829030d70edceebde95f8b4bc4a306b1d7ce6531fd1d4b46ea6bf5d49322381c5129dae526f56ec3bfc90815f9109fff510874f9dda468eeaa678d723105606a6e6a97f7ed0c583fb91b842e67ac41822b80291f7d156bc58425d156d49b605c9e39bc2f9d749bd2b58eaada3cdff6856f4309a74dc63e71c0367f714acaf101d0be866589246e609f340a12cb37fc1bee0f480dd2b11b9b7d2a3f4977d5d836f0bfbdf4f619003695af9de3528dbc2a0cef7b6878c4a636d13433702b021c469f8c47e68be5448abd367b53c8f4999d801009b259d51c6a1ee09762c222
1	22	\\x8aee2729f13670e5c94ddbc8a127c8a0	\\x01000000000000000000000000000000002fce0d3b359ee34618f0085bf8b5624ab980e5b7091651f59b4820363ef9b1f1523e68be4e992bcbaeb41e459d8b7d5e236fdd3ddc03ddd49f702ee24e3251784f77b9292bb46bf55c276681a6da7252199c7df47a9d16d3bd218e923b69c2bb3d0bb26e2b849e9ce53663dd9d1d1cb90f8f74e139a25496f11c8a4b77b90552fa918b3919fe8ed9677e3fba8a1117c9908acc225d019ba652c33b12c8369f488f4168807e49d4e11abafe80dafb91c89b1e3e1feee4c8ae6d3913985617f302a6d433eeaced8945dab36d54194a4179db4fc919a7284495a644f3353481c9bcbdd8b5c27401ae51d280f32f1685a15591dde229b5f34d5ae3fd7f483613f9dd0739f7958ade01de2cd53f579bd2c9df054b28b500931cd0f4b7cafef66364c8998d
1	23	\\x12b61c6ecaf2f89f79dc822186838952	\\x01000000000000000000000000000000007591072f5c47e9514d43043525d3e376558af19f42ac5c0c3bdf34c8a88007b216090671b42a01384ef4bf713419e5afebddb7ad2fe674b3ece174f6bb4a21d2466c114fb43ff46521d7fa5f2ec30050444905ba82f336e93bbc9f246b50af094c334962d85c9b49a2b0ab1ce2b9f1192347aa2f3cc2f9db4d5163cf10cda7b1ffc9698bde2a9c2b9c3e8c0e8e8c3b526b26e891310587c9c1082f539acd5bac58a9fbc706ff68eaf0bb3c1e5c7cdb513208cde69872324269aa7f83a3c3dae6fef12f1ca857c0ef9d9ce082958e44edbfe7632c61c69e0ab5a0317488b2146ce4542ebe307058ab25b23b715753c5d9b81522644877009c3c4f0bbdcbee8823fccc6a1409cd5b8a76f7f8b176b01e6fbcbdb2135a99ee49f312bc412539f681d3f9d4
1	24	\\xea94421ef32a0ceae69c91c386b51635	\\x010000000000000000000000000000000007c0996d3faff6d85ac15f19171d13bf6fd3c1185c5c113ae484491744dc08f55be9551096a09a46f35d8d9c5f17a9a9dc4b396b12a6e961ecc61937f8a5b8d1a27f370e1fe4ee559f5f6f8a1ae345445c283b4862f605f9cff7806ff09b3347ab422afe2b8f19b07793140cbb541f655f2b85e752bfdc71ce40fe3910d06c91b8d205b75806c680cfb015c49be7ef80ff840fe41139d073b8a7d46a191fbfbf6c310609ae96f16587411e6522d57aac1093e3b68a14a1d7c5cb803b8da93fe3c9fb5f70a372b84d1c4af374b783a761555cb691ad7a3c67d496c005f738bd37252cee0ae967d9c402284a7fbb24e8a1383d78565608541aab0d8334fa1042646bb3cbf99ce384c530373f9b8024d199a756a93ddb9850881372736398d6e81c71a4f9f14ce8e9b50a693138199139fa58627f81754b68e8b897a98474b8e3390b7d3ae7315b70429a0fb0ec0cb72c7fb9c031b0c6d07e53196872cf6478db5f5bb5
1	25	\\x00000000af885c6a753937815c8fa9e3	\\x0100000000000000000000000000000000a676f261744332a5a5ace9d84f7425de6d65c0f8ff64d285605cf9906828db886f230b08a24861ef97a81717c1b4a2a513b05e126950e3eb8f752bcaa51b6137e0d36ac28ce9f11dc0f3b6c0b54f59672ecd3894510ded108254d3e0f1fd704fa6fd2fdf3a5fb8e6f1fdea94430f2840221ed6ee60e4b18ae931cd99166dd91bd4cf2fb3b598331c9ddc2bb74d5930c3a97aff8bf9b53102649e2c1fb5ef2f1c8833b83cf83f3564f2ab6721f136ec8e8ab482372db35c5d4da9e41d9901043caeed87862dbb26672f07e1d178d94b6212bd43cfa47a839acca76a65ffd800b0cc10dd97b8f7a0f005b5532d46dbfe1386279c00bd9d801b1702387673051843357d19
1	26	\\x00000000b070cb01d6e455a2316a12d2	\\x010000000000000000000000000000000022c1350312d590c307600affd6b9a8042af4e5987a7c45ec0ec15ac7190e662bd6433ec86ed77b85f3bd0c0d54671021b224916ce5e0d35e9fb1fe9986214fd5a02ba9a43ceba2685685d477864f415e1ab9c22d70224967ea0e7176d29aa6b5a9c1aee73da077a20e534e26fda39993646adf7828f2e51c631b3344d40d1b12048f07dc56e8193a98296bf0c981a1f1d24449830669ac096e93e12c79e98a4af53cf48c5ffb1eb7dcbe3c4b3a407a1c53f3aeebbd11d1d2ee51bdf5437f7da11f01e0befe647ddb44a49b37b2fb91623a5e9337f5ea454f121a561bf8f0cda15827e43583048a7206bc2774c29f2086586d351270d0f439bf9ae875f64431fb956a8c
1	27	\\x00000000b1b7e54e2432d7fae11cabe2	\\x010000000000000000000000000000000082c46b5faf6c472224b37881e0dda04205faeac68756528a78686b42a2dd10a1239669f533783caa298dfaa5c5f77907d38f0d48343429ec1473acd534d98cc464ada945b188b505eabfe0f355e73bdbba086e8666c4bf9d067d25159549a4b499770a3d6920a75801340b43f781cd5af44cbc1a7aaffa427295e0bc3fc28e396c8a13d7deab5c68582d3f3196b7dd355a0ddee2763cc232ede1b58ffbdb5ba7e983fd89590465e8637ab9b9b9422195618acfe11a7b31fec9e0b3bd1421f48b0e718056262454a0a0a41d08454e4e2473db17ac7f595fed9912ca212677480d3e76c5ec44cbd7c41916ab523127b4b01ecaa488625048ad99f8d4ebfa85b7c4ed67371ea4f80e07
1	28	\\x8d7888965474f205634d133021197d91	\\x0100000000000000000000000000000000297be15008523f6cee6d32cdfd087ef3f1fa8c2ff0d1e2983ccd85992a96dab41c15fc783678cf5afd9ccb780edd77aed3823b96f187af29ccb75ccca99b68ee6970e13771c4e10b665448ba11adceca6acc5bacb2128c9fef0377fba0b9f1235555c2dae8313b7e6aadd3a035fbc1e9adf1eced623c5a347195d4038d81ef3205716fe800104c4a91a88c115e84114c4403dc75c0a4af7191b4ffd5ea7f012b526b29883d69475fd19aaa9a47f320795c0eb2b17abf48c6d66beb5c4854ce28917ef1dfd59a396715d683bd0a99cd1c1d2832d12002e2edfc0e21f9b75c1c066a860d67d81f45ceead3454294284b321709
1	29	\\x00000000b3a7eba176b4d471eb3b728a	\\x0100000000000000000000000000000000d9f40597f32e2fa3959b1cfb55746a1431e29704efddcc6a22f983c7b80b3a3ea8c4f28c4208f8b73243ac46b713e6ac29cdc817a7b918c1719299a96e4689ffd419b34ccef78ec2d7f1c5dbf8de069b2edf29a007361ecd1031df19f93c3f8d2b381b9094d3770ff17c8e2d2433138530fb4d3b85ed17741756c555e29061eae31bd69cfbdf9f11cf176b1b53460ce125cdd72853f118433da7d8f634831f9bfb98f97226de47330aa6aee1ea2d93e73984b32e0fd516a387e70bbef22bfeff674febe1e1f570076d3fa49bf4eab8e00d1110124e7188f0e16b86b0232dda088f5569f8e3561957c407d2259ce896897a0614c0556d9a3a21b9ee650a3b653dd2f278afa54f1396e372a858ee9e3027ff24ea0c72d290598e84
1	30	\\xa078aa1781004f469776886465118b87	\\x0100000000000000000000000000000000a59b62ae4b7c8a37df34af936b9eb7253e988871e458ff5a6a440bfecbe4e27f73bba780527cc84f51bacffef311326b7e2bd5e4a151a8711d7aa404467e8a45cad8f40209997a297b8814c12b199ce8c43044958251c0a104d2c36cc91c1448e6b102470bcdc2b5409eeb05377d4bbed4a35ecb0ae0e3e627b314acc2a6881bfa441601a94fe593634c8537ccd3b1d07cb3c746cd926211d72dacc8bd7e36562bce3057e0a1c7ac10799927c659b03dafbf18e77e25600b0ed4607e7d2ed46516bc510a92cc1a4b185bef01d7080ebe4714b733e78ed4cfe3922f21a0fbd74f9daa1b48a87fa55d02f2996e65befe472f530ef63557ecf47e5466fc38f15609e8f719d0e563abfde279539e18b6ec510c90af95bc404523ac
1	31	\\x6dc959a36f21a3aaa64e194d80ac7457	\\x010000000000000000000000000000000036601c871b57510c3de24a030fb2bd0981d7483e4f93c534194c9d1a20802a239337b1c3a15bca2a0bacde8ad7d3078ac512dde416855f640745a980349278ad24ef07cabb59277aee27241d8e913f927884f000624d07ed0353db4067f23cd2024cfd2724f92b71df12b39449917b5d322236d8888467c12bd699bd2cee1f2ce99c2edaea802e34fd0ba5311861834733630628e99057d1e29a93f15de146469ea9551f3e8c45213420d6b4f8a9a5bebaa5460a5bfd334bf268512a5ea3454dde59ff3a278d5e084c3515562adee26a6a2f48683e66eea90b4e3a80460c89e47910926277b241daaaf284bbbf01
1	32	\\x00000000badafe814806e0708512e645	\\x01000000000000000000000000000000009a254b9cac4c5864ec062cdc424bc9cc22faff42cbcf4a88f38b528e4c4063ebfda52f0ea2454a78d6c5cb2118e91c56b0867580b8caf98514becff68d3485811ce47e33aeb40082a767f02e0b2b4a7c3f308c3f88359247db98043f96e0783d7713350eb72bfbcadbf3a30a1c01b85c237dd4a0729ce2a58694fdfa1ced3ee189bb9cdc409e57355a02aa2a819a4efdcfde307a6b2871f3644283ce52ab2a6f15c04029dde0d2ec0e971068d2c9eb56f05226d40d7f18ca34fd156e45d55350aae8c3c1130ed3e7b59b00ccce50955eaf4aff8530a66c1f831ec90be441f0364cabe75c4c28eb9e2d6b343b917f740d22d9d0ff08e967b5d085465537e0188935361f
1	33	\\x00000000bce458614406e0942528821e	\\x0100000000000000000000000000000000d9e6fd4921e5df366e30c1a9e1ca93d7fb999be00e2e32dc8bfcda8a61158e8d8d7706aeb8dd72ab97edb035a1aaed993cf45b38dbf0ea4556a004ebc6ce6f79da9b5369d46df13e8fa29afa0431a037b49cdc809203cfc381526d287d4069228a70039074f85e03c55345695819634e487efd7d2f2d2a7375b498fddfa7ba3a00298785bf833053fee6b3e656c29aac842e22401ce18d603e379c4ee09ea6f0fcf901fcc31b3b07dd70dc9f164dd36f5a65959ad1195a8de0e9659057db16429ad1923b2a0f39129f16b0122deef69bb16b5dd492e2509105bbbd6478a6c1533e7a98be8ed7600f08dcf065cf639de34cc255219b06927ccd4111d2dbce69d2abe446
1	34	\\x932249ff11acc4b7e06974664a8ba9a3	\\x01000000000000000000000000000000008201546fd5087527da68a5bdb728d9fac2a4abe9d81be5204157964f218275f345e6b48653284c994c200712f1a3ee6fffe07440d745664b9d6a2d892ec77515f62ee841b02ff2e507ab153f2eb39337a4864c126e5656ab2316bad558509ad7f3cc5a3b2e85c79986f50b2c830e6218dddad15c901cd282911c66844018e3b1533c5630a6aa52f1e597ddd7886f626a5cda9686a09d1527ae3528723a3bd020fb4a4bc8636da1ae5f324589a5d662bf40941e434c70672deb95531e724aef3f3aa5aee4efeb9f9385827ea5e69f83ce46c90e0b3daa90347443a5290d7f9888fec2b9b56b12e1d395f198e076e96a4875e0fbd7d5fb9d49d9748f251244b8a207c93969a301e4157fac2b749767c1c01290cb69ad17347459bbb8f3c880f1709ecf3321ba3107cb0f55b17f495d089cd7
1	35	\\x00000000c146e2104f9fa70d1d1afb00	\\x01000000000000000000000000000000003daf25d5c005851f2238e9710b2d0507b9a4a36cefc1c7980d9be5c590ffdd40200d03114659106cfebda609e08981801c05620c4694a29702ea56d5ca049b5da14e87940750186c42d0fa5413a11ac78c95fc2c236be71fb50eb68335776383c88d3db393bb1a741472dadefee7241c648c03608b5ec8fc274086d50e02393b043375dcedc9b9c8455d38bace8249ae2864b3c5a18fa0b8f0c542d9f95b3da4ea8d53600525f9810bcff0d23b3c01702011c1e8124a5fa2e303f25c5e9bfa6b85a0306c449c1a8c3aea408e18ab85b40822eae90e6b7088237dad35bd7401b67b51a9129b8178dd6c4ff86bd2b9412740f23963de8e44bcd45f
1	36	\\x00000000c282e949b681b22c687b984d	\\x010000000000000000000000000000000068423936be2fee2e82afcef5902a506fdcb877494f521a77c26372712a54ac486329384c76341abaa4798d6ebe2914cc9d523f73fdf1b4b222544062d8a31bb51b2babd15ea65ef314ead4b305f85b3b94b5894ecce11c0bd42f7e7acb471e9d3827ab5b32a84b8b891af65e7bbb70cd07e5b76920f02f0b61ca200dfcf6c1cfeb34bacd315a0a96094f1cbfb20a271c4f7fb739f62e96c5b1517de7591edccd8ad9ada68fe3f6b423a4ea423e2aa172f71820e436891b7dc6a3e0f847d5ef6d7483e82a429e759069b2baf11d2e7b3cc7aa43344f7db17f39b88db3906830003d1cd700521f6fe09346a14fc574ec80d5974d4c03cb88c7acc22fa44b84ac8939be
1	37	\\x00000000c653419e90faf8c74363d80a	\\x0100000000000000000000000000000000553b507d7f87817d9ae83020123dc750bf0e5b1fd2cde05c1f919e0b4db7924bc9617a4e2fceaeb5dc32d349ceffb2b94925920bba4fa2b97a51d29d5fed37afb3aa013961c0db1b98952be1408ae5f9556e494b6fcee820ef7a241d8de445f77766efed7c317c1e44993164c5b83b4eda2cda3b716a68dacb751e434bca898e7a1bb77bb428f184cdc43e30eb3f2ded69154f4f1745830d0d1e1a1b19f33961bd0000e6652a0fee00f0ba223b5d32fc020a7afdb11926275d79465a78512dea681a4afc58f518ff52f15f13a85239c8bd96c0f9b6d1b89be2508c9afceeb410fed7ec1dc23dc87f72bbe2ffab9c68ba369e202ab8ef498d711b
1	38	\\x00000000c7ca3336b30588db750f998b	\\x0100000000000000000000000000000000c17172c63f72e4c3e64581bf5ddbd4db856c2d143f0addc5058b35be4425f0ba18554c7696ced91cde3ff60ccc61a521c173fe5b75d4a27a3680e072d8451d561078cc332815af6e183955b031595a23bbe08778dbe365bdf4e0085bc7b8fecaef3fae8b42b912c82048154677d22b464ac2ac07e60cdd726675c4a41101461d4910cb3f0620d7fdab62e6ef85529170a67d0a1e561872f1cce4f142907b4bcf69125d9a9eca71a2e42838a9ac51022404df00892a63f76bdd70f9606214c3ae9903a6a7ef43d3b6a25dc86ee8ea47730586e7e4e6473af5304b7893bd49f88700322317c545198e69a370e93f6a7797b72088b5112348e3d0ba00abab3ab7eee3e3
1	39	\\x38681e38171696b1e08f32f21347e5ce	\\x01000000000000000000000000000000006325096e4675dc967764b4a5c8fd2385e541d520e079e95a252e12ea8481edb06914eafc1c6d279e591f95df3944d6c34a7bb7f67612e42855878bab9ecdabf47746738d2e4464ffb584fd83ee16ece961fd8de7d72a4aaeb5181f262ebc814a0da03c197f5c41a75c10c33fc2ad990f6bbd7d3c3e2203e7e2e540535e13d32a618b523d968612710b6ec33e4cedffeac0ad7ec860e2679768d0729e4098e403464f74a6e9eba442d4da74f6536214e6d429ff00246c746573899a4c1c39ce26faec5a0611bbb297aeaa46b22fc84f0400627e0c53d2327ad52a337591c257bcd097c3aa3788f25a1008643a298f5e13a14f78e612fc0a0f160e6461752775551a15ec3599aa010e4a1b5930007c735e3a2a2255575715bfc8e3fc
1	40	\\xee70654512f4236625a85fd22cffc0eb	\\x01000000000000000000000000000000005a6a144834b410a0d26b5e0444c7f6b6993ecd0cf32ca4d96e46fa0423c4adfb5574845389e559b1e4075b8dcd16064e899dcd97cdab5a616393b0c6c0c2dc3cab39649e3ae0111593e9e23a3da6bcaca9814c78d3f4d241fdea31a954f999b84642f5d3ad4924ebe32ffa4cad23530514934048b46bfdeca2a61598338a241e788c1750beb45758d54fb597b73fb9613dc52a146feeb3fa7c342b8d770c8de9b90472d4334499def3c6941d79dd1488e6bdeb4331e4ea97759b878389e6b87d26819864584e8b00f15cf90664c851bef9e3704b5ed7228b0b3840d3638e4d870976d9e639a17d3a87468bb4f2d928fa7d
1	41	\\x00000000cf86e7b237511f098fe92489	\\x0100000000000000000000000000000000bdef0cd1109899d921203af90babcb7f60c00545d2ea2927c6050b552991cc05adb24e9abfb7b8bd2ca3025b70922aa484b567a3ee73fbca400ce692557c4c2ff3911fb98ee27e2a676edb6a085c24ea07c19a0d04d95309a52078318a23014982d969a7698fe0c293ecc161cd2e734535ea09cc73d126d6948eb6859fb188270b9733f657d1bbac985c573f64720984262637c23d9a6d528dc4ae703f0b2676a7ae284f168070633198b27590c7742ba6d378e334dd1660f22688accfb2590aaca4c72b2274f61bd89dfa717c851327c7f9c1a3e9a596d11bc2ac73bdc97fc44f0001f88b3280d78b4b7c342ce8c8772325e7457b10aefe62246a498c7b7574519c
2	2	\\x00000000038709ffb4cea6f51d7e08b9	\\x0100000000000000000000000000000000b48030c716e3a05cf18749b7643c70a3c91f59b4e761f746873b392d28a25f316865495c0004117840bffe6c8e19cc6b2e0bab5dac5a0ee8961e0b7c552d0f857ee633fd2035e8b94e71bcee93c1480ccabbf9954b406ff8cf7ec9ee42532d2c974ec828109c8a4fb480a32c3a11733edd66ec158bde0d19b5b41bfe46c3c0cc292ba4ee61b26a498f1d009f83f620b8610c4cd70e59dccb8029c6a1859aa8a1f79c52cbe82a65af8669746188684abfbbd2f203e9a5525822012a57c57da6e1d4
\.
COPY keepfor.ledger_marks (tenant, ledger, seq) FROM stdin;
\.
COPY keepfor.ledgerless_hosts (tenant, host, seen_at) FROM stdin;
\.
COPY keepfor.ledgers (tenant, id, place, lines, bytes, last_mac, fingerprint) FROM stdin;
\.
COPY keepfor.messages (tenant, conversation, number, speaker, tree, agent, at, body, sourced_at) FROM stdin;
1	\\x000000002e25d7cf31a3372a49809151	1	member	\\x00000000117a05f2d8da2b9d546782b3	helper	1893672000000000	\\x010000000002ccb2e20da3ed0f47a5bd09cf88d90860830bae090fc015b98611882ae81263cd9c1fd52c62ab95d323c3991536f2f079ea04c94b6516ebc9acff17d0f52f2118f86759a3527e45dc58568cd5f8d2b950b94c	\N
1	\\x000000002e25d7cf31a3372a49809151	2	agent	\\x00000000117a05f2d8da2b9d546782b3	helper	1893672000000000	\\x010000000002ccb2e20da3ed0f47a5bd09de435ab84b549bf7ac1a63eabc6a62bacb3bc583f74b43b717e31c9aabf41e384178bea9e2ffe3576912e5cb37078ff277691f2c16738d38e901f476466ba9adf2a16520	\N
1	\\x000000006a4da296e53b23fcffab298d	1	member	\\x000000001e4d6b7f9e11d0880cdcd29d	helper	1893672000000000	\\x0100000000144a2ef65bf69787e52cb6163c2b6fad1de47db2af7e13acf807a4a160372af4aba9b060427060b2726bef025ee492808d7b4669d3b2274b15669c818ec6756ef9f3730abfa0ee5c3c3974ed01eb0089ba56c7	\N
1	\\x000000006a4da296e53b23fcffab298d	2	agent	\\x000000001e4d6b7f9e11d0880cdcd29d	helper	1893672000000000	\\x0100000000144a2ef65bf69787e52cb616b4f2f255bd60f353628405b8aaab80e7d4512857de9c5c6367e9c90b23f82b0b2239f95b25729da4e02c374d57147b12c4846de43e68ee578fbe2f559cc9c7cebc66231e	\N
\.
COPY keepfor.parked_ledger_lines (tenant, tenant_uid, id, entry) FROM stdin;
\.
COPY keepfor.pending_deletions (tenant, id, kind, due) FROM stdin;
1	\\x00000000327c943242e4d73022b54e30	file	1893758400000000
1	\\x000000006ef6d9721d5d2c8b0f5b3c33	file	1893758400000000
\.
COPY keepfor.policies (tenant, id, admission, policy) FROM stdin;
1	0	{"agents":{"bookkeeper":["billing"],"helper":["marketing","quality","support"],"scorer":["credit"]},"gates":[]}	\\x01000000000000000000000000000000007c20a5396ea2b233920a1645a54353218a4cfbb282c06786296fe218bbde4bd299d9e3572b132d0d23a4b3a3beb146d64f9916cf7a7c3a5ab3e7549b7fae709d1f00abbe6b23a893ec44d40359da1da7b9ec4d2d960437dff004071f435df0db7f3118a35bbc857f18d9e89bacb060067f00b59c915b190720dd51936be244aa7a76bae6a43d4938ea7561a43b572db98af1adbb3ac1ce0b9d38228d4fac454d0b4eac6ee1c4088163427a10dd74b0e408f8d41fd7e01481a856352cb31bea904c6e349b543ca8afc3fde170d8aec65274574487d461ab25a9a3ed2140bec22c2aa46ae3a11c4b4b83ef0d8d374c618c09554eec251c63e21e72b97ac31093b88b84b50e91a882b1e03240f1b6db4807c74e37d63fef68e97335a7ca38957a63de6a50a2755d251dc3e6ecfd024a9d2825122724506c28f4f37e0845f75316cc848662a5009f1f755cfae4ec37351a8addde1dc1e4f48e3eb336eb1b97a60b7aa4e5139a1d18bc5e45d117464b069be8b89304cfe804d567f8bacf99c8b9b80977cafdb400243f3ee24f44448ba4f9f86a21e71d95582639f4cf4432c8d81625e0956ce30e01f5b2ee62ca599c648069bf068148ef20f14b4869c44327870623dd464a411977dcccc85278da5307d8d507d3ee4f23d74e5993e4ce9ac9f808d23b81fb61f8af0bb3510e076947f5ce3af2d819eb7f9cecf57d152d3eceb8713ef67a38f734fd0013985676cd6b5357dc490a023fdf801bc9bc793a40cbf8f0d38127b3859af8362ff9e4f9caa5c3b172e43d4e831b7f1d17defc57b75e101f280c90beddfe6258730519239eec77132d4cb43066ce0061dc65d74dca416df5f2cdcb211eb989d2c828db8d8bf0137255c95c20ef812fe34126160244fd28e8904e49b06c66953413b78686e914088410a9bab80c53ec1037e60f4c7f7dbff31a86baa0d5a248fd00bf0b16a34ef073c91392d4920b067aadeecc61e92710997fe3cb21b555761863e6922fa3c2a35c9d23cebb60c4c4ac00dc01bcc24a3f8a2de49f74ef5608c21efd5a169f91077924e047c8c1e8128aefef075faf252344ef288704e0371371c9c5bc1d4c9e5d53cf0cda09e77b96469af3cae1a481f55603d313317cd0af0037d0e347f419a1d05898efa1f5059421ad6a988dc5a895a55eb36f7395f0a422f3c19f8ba4e27091fd0d22a288035c2c0d0a136b032967b63b292f24f45bfc57d67c36da43d74e579ad4a92eaef3287b3eed0ec975965cd20c59eed8c3058616fd751532fa7db7974620c1f66083a4efabe83bbf14ada684d3cc14c8f93c67dfe39a21478f622e1be866d6e1a6d5a5a866cc93504394d1bbe8999323c67c508eeeaee09a622960bab13fde0aa5be02009c47471cd528b030d1c18bfee3b99805173f97dcd08ddeb5f5fa6ba9c4a36ecf8bf2b2a25c3cceef8f788220b86ef6867b1a488bd00ac0e484aac1d1d42d2b84b753535d9e5f898ebcf9c5c866dd5c465df5c3486f6ee2b1d92b3aea751d8be85ec3a81708e02a644524a999cd058f75f43deac83b490b16332b5a25a206fa3f018720e91613fbbd51c0ac68f22655ea60753e2b883a01a3a54812b4c0989b366c618525d2a6b018839b67b5af6be53efd1f051cef4e9094b3a8b04b50dba623806b0fb2df5e2789c74d71208326a6ec02cf3c27ccdda8f14b6df6735387a1a61ca70556cf1ca3d2437cd1de9e18606ba2e3866702bf370094ec37582f813ec55287950bf52f59213bb39f25a4e2f09681e8b30266010352e870fbaa9a40fc5f9e775627778716ea7a125cd020ada5a92ec1bfc82d320c12f33e5c22de4b30ad3d2d91c8d374e1b62aab4a434c113cf636c379f8cfd661b40a22740992a1af699d2d9fe137fa3c87b5f3d4e198b80c1f6f7b074e9b252ded5d5378d9fb11fc741f09a45ff92da93d03fbe4875e2e7c46352cece2f8823f322bf3e3bb7ca28337e7feacf975ced7022afa60cfa82d7aa8dc9a62f2e2717763ee2192bb2fd1b8d1648ec72e9178d4b4419a2e3dd52aa8b86427143930597cb542a33161199edd165b880fac58ce2eba10a97f45014038ef902c84d0c0a23a2c2f3233a79488a0cc9467cb9879c3fd2b2c7e56975965ba27b2c05a451ae427adfa691e3b7a2758e2ff4f5639d8a3bf3e0d41d917591fdf8e6fbba8408eb0bfac9e0d334e683d14d6d1ce5cbcb5464884798639d3e67b9366c2a008108db0708305eed4fe71cb6abb8029489cded6ba22d83f6385f6a62d4622500217f95b94e3870092c70dc35f76dd671c36053e6dfa36d767843a7812bd4b8afa41843b7ac268ef41d30b1329c0ce0c1c14c45056d51310f22fa781260e9665643a76f45088cbbfcc1aa43993908390805ffeec5756c556564412d5694953483b8069489a59a1a05306c062ee4c4b40aa6f5043295f86b8f16fb9f2ece9fc233370138872adbd2519a59dc8a3d3377279db0cb9d9f84ee6ce166de84a2487b8f16128d9bdb58fae38bff6a79c11e0862f09855e8e530ec5c62860d8839fd417861b54
\.
COPY keepfor.policy_stamps (tenant, id, stamp) FROM stdin;
1	0	\\x121243f4bbef42359a03109e003597e9025200000000cf86e7b237511f098fe924890180c096b39488dd0600181d2992120fef547ea3a0985a950f55ac
\.
COPY keepfor.record_changes (tenant, number, records) FROM stdin;
1	1	\\x000000002426efdc2b1dccb9f655d84d0000bd09
1	2	\\x00000000605d30ff9b8167e2756c80910000b616
1	3	\\x000000009613a2d40eec3f538db76986000008d6
1	4	\\x00000000999ff97773bcb33160a2a4b60000a4f7
1	5	\\x000000009cbc91fe96a4ed6b771de3530000c611
1	6	\\x000000009f700907fdfc59cf6d55cab50000b4b0
1	7	\\x00000000a57c2ed5690261121e8a26480000d101809d5fb9c577acab116ee24edebed06a0000e421
1	8	\\x00000000857105981b9bb113f3063c130000213d
1	9	\\x000000008e95366ab61b532962459c2b00004c91
1	10	\\x00000000857105981b9bb113f3063c130000213d
1	11	\\x000000008e95366ab61b532962459c2b00004c91
1	12	\\x0000000082016247f72d58f542a3283f00002eed
\.
COPY keepfor.record_groups (tenant, subject, partition, size) FROM stdin;
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x8c17ef08555d94254223196357ae7c8a	2
1	\\x000000000fb8a2f7c3b51c1559bc866f	\\x8c17ef08555d94254223196357ae7c8a	2
1	\\x00000000144a2ef65bf69787e52cb616	\\xe4ed44e9c478888bdf13c7b62105455d	2
1	\\x000000001c88aa8ebe38b742580403a9	\\xe4ed44e9c478888bdf13c7b62105455d	2
\.
COPY keepfor.record_references (tenant, record, hash, reference) FROM stdin;
1	\\x000000002426efdc2b1dccb9f655d84d	\\xdffc6a0515ddaccdb7ac2c5405e27d21	\\x01000000000c129ab2a50229666c6641ff8ceb0f935081b2b4282790144b9a895a54f05223e6e19a4c6b74b29f22201b0d00d07c359d7e1ae3839765c9d1d92bd258b197786847b64cdc469feafce6a00f451ac179254d
1	\\x00000000605d30ff9b8167e2756c8091	\\xfcd2d4b8242baeeac6cd2efab47cbaec	\\x01000000001971453a4f846236267d6b528ca1815061110901c45a9ceec98854fc93bdf319fe1b4d82a367bb80d4ec491e275be3649bd450804c5a71c1cb8a88d2b4e169b85a345aa6e0de298a202221920eb2919874b5
\.
COPY keepfor.record_subjects (tenant, subject, record, first) FROM stdin;
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000000b2a34288794dfca517d747f	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000187f92da62134413e5bb2295	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000196943803b785d846d573506	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001a11fc2e22e74b8e16a2c6bc	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001bbbadb82a0fca874f77697d	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001c26c238ac279e802dd773b5	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001d5bc08aa89ec1a4e877514e	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001e1ec5fd12b9f46ea37fa48a	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000001f4e712823bccf33cbe8d7e0	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000209842ed4b8db65aadc30c50	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000213766d7fc80c93c8c389d26	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000002203018501a4b62b72c2d1e5	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000002309f100d97ed8ba2cd8beca	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000002426efdc2b1dccb9f655d84d	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000002ad65563c38f5c0ee6b4dbfb	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000002c9422fcb79a7eb81888db2c	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000033cfa25c9972e3444731ed4c	1
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000034408063fcd5cfd15a0b47cb	1
1	\\x000000000fb8a2f7c3b51c1559bc866f	\\x000000002ad65563c38f5c0ee6b4dbfb	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000047add75583a3a1e328ff33ba	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000054c4cd523590c6ac95cf9521	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005551996b09c0d68ec3257d7e	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000056555f79f2c3ff336baceeac	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000057102c897a26c62d450759af	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005822c92c83f44f4ef8893822	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000596d91c63a12bcd3fe9b6f92	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005ad4af4924d3f56877e1bd5c	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005bdd43b68ee325aeef791057	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005cc9907a5735e642a283f730	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005d97b75a68362766a4214885	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005e9c95804cfe47070daa142d	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000005fa92f8f35e271cf8100c108	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000605d30ff9b8167e2756c8091	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000664173c2ac37c1caed8cccc8	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000689b78f66822b55e49b99055	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000006f5ebb47cb7a1a99387573fb	1
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000070702125a171b7b3a6a09ae3	1
1	\\x000000001c88aa8ebe38b742580403a9	\\x00000000664173c2ac37c1caed8cccc8	1
1	\\x00000000255da1044e620f5bc41957e4	\\x000000008870a492d595bce5ee031522	1
1	\\x000000002700039f0c8770fb89d1d575	\\x000000008b2fe06f49c41c16cd37287a	1
1	\\x0000000029791ce10f4422ffb92f4c91	\\x000000008e95366ab61b532962459c2b	1
1	\\x000000002c1964daddb15101fa90d101	\\x00000000a57c2ed5690261121e8a2648	1
1	\\x000000002d8aeb99bf859694dc06e421	\\x809d5fb9c577acab116ee24edebed06a	2
1	\\x00000000314b280744e9fe72a1b1a4f7	\\x00000000999ff97773bcb33160a2a4b6	1
1	\\x000000003740df498929c5e600aa5aa9	\\x00000000a265ce452051756cf54c9992	1
\.
COPY keepfor.records (tenant, id, shelf, namespace, key_hash, in_force, kind, agent, purpose, people, ties, last_number, created_at, ends, forgotten, collection, personal, listed, listed_in_namespace, ended_through, for_each, has_references, corrected_through, work_ties, mac) FROM stdin;
1	\\x000000000b2a34288794dfca517d747f	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x9382473040406baf08131280d25992d0	\\xf9601b9a7dd0917f652ba3cd2fe5a5f3	11	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	11	11	\N	1	\N	\N	\N	\\x293f84bcc813570449bf4719e31ac97c
1	\\x00000000187f92da62134413e5bb2295	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	24	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	24	\N	\N	1	\N	\N	\N	\\x6690c899b30ceb9089293a0a99b975f8
1	\\x00000000196943803b785d846d573506	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	25	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	25	\N	\N	1	\N	\N	\N	\\xc44d209607d5cb392ba785e1a9c5cb46
1	\\x000000001a11fc2e22e74b8e16a2c6bc	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	26	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	26	\N	\N	1	\N	\N	\N	\\xc8e134455fa9e1f45d4a25834a47b2e9
1	\\x000000001bbbadb82a0fca874f77697d	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	27	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	27	\N	\N	1	\N	\N	\N	\\x3b8ccd68b88da12878f07749ae9a61d8
1	\\x000000001c26c238ac279e802dd773b5	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	28	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	28	\N	\N	1	\N	\N	\N	\\x8b98bd1dec016a8265aa491e7a6f9f2f
1	\\x000000001d5bc08aa89ec1a4e877514e	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	29	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	29	\N	\N	1	\N	\N	\N	\\xe96be86f8833906e8074fc1e1695dd1e
1	\\x000000001e1ec5fd12b9f46ea37fa48a	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	30	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	30	\N	\N	1	\N	\N	\N	\\xff83c60d3e5cae22829f5f8d9ccedf81
1	\\x000000001f4e712823bccf33cbe8d7e0	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	31	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	31	\N	\N	1	\N	\N	\N	\\x3cffd8e4c6ee828301740dfaf64b1ac8
1	\\x00000000209842ed4b8db65aadc30c50	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	32	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	32	\N	\N	1	\N	\N	\N	\\xe5a893d162a928ff25e1d4b624af09dc
1	\\x00000000213766d7fc80c93c8c389d26	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	33	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	33	\N	\N	1	\N	\N	\N	\\x7fea330a774b832fccb9db440386c486
1	\\x000000002203018501a4b62b72c2d1e5	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	34	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	34	\N	\N	1	\N	\N	\N	\\x6cae759df1229caeef378def3deedb3b
1	\\x000000002309f100d97ed8ba2cd8beca	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	35	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	35	\N	\N	1	\N	\N	\N	\\xd4ad6865573e6e12324ac31272ebe08d
1	\\x000000002426efdc2b1dccb9f655d84d	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x87e4bce8ff80bcdf0f26fd8ad9fa88ec	38	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	2	1893672000000000	1898856000000000	0	\N	0	38	\N	\N	1	1	\N	\N	\\x723aacac977aae94e0710f4c5a161a22
1	\\x000000002ad65563c38f5c0ee6b4dbfb	\\x8c17ef08555d94254223196357ae7c8a	\N	\N	42	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09000000000fb8a2f7c3b51c1559bc866f	\\x0000000002ccb2e20da3ed0f47a5bd0900000001000000000fb8a2f7c3b51c1559bc866f00000001	1	1893672000000000	1901448000000000	0	\N	0	42	\N	\N	1	\N	\N	\N	\\xc82046de306eaf8f59e212de3482c3d0
1	\\x000000002c9422fcb79a7eb81888db2c	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	44	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\N	0	44	\N	\N	1	\N	\N	\N	\\x5c4a25e4120de2e504bfe9278491ac71
1	\\x0000000033cfa25c9972e3444731ed4c	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	\N	51	person	helper	support	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	1901448000000000	0	\\x0000000002ccb2e20da3ed0f47a5bd09	1	51	\N	\N	1	\N	\N	\N	\\xdd2d7c1df9b76400157f640cced65313
1	\\x0000000034408063fcd5cfd15a0b47cb	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\xff9b1c71bf12cac70078379547b8f32f	52	person		\N	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd0900000001	1	1893672000000000	253402300799999999	0	\\x0000000002ccb2e20da3ed0f47a5bd09	1	52	\N	\N	\N	\N	\N	\N	\\x9f6dcc48c9ca0d3517ec0ea3b452ac1f
1	\\x0000000047add75583a3a1e328ff33ba	\\x00000000144a2ef65bf69787e52cb616	\\xd2362e3c5553ec460b5273d89381b9e2	\\xa9b26ad33c1e89db512cf08479100a83	71	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	71	71	\N	1	\N	\N	\N	\\x6eb2e0c5489d7de2516c0edd4c85ae04
1	\\x0000000054c4cd523590c6ac95cf9521	\\x00000000144a2ef65bf69787e52cb616	\N	\N	84	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	84	\N	\N	1	\N	\N	\N	\\xbd378d5ba8652435ec490c8d72321616
1	\\x000000005551996b09c0d68ec3257d7e	\\x00000000144a2ef65bf69787e52cb616	\N	\N	85	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	85	\N	\N	1	\N	\N	\N	\\x9332a40dc00d2d13a24091c5f1aac6dd
1	\\x0000000056555f79f2c3ff336baceeac	\\x00000000144a2ef65bf69787e52cb616	\N	\N	86	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	86	\N	\N	1	\N	\N	\N	\\x68c6958663f51dfc5dde016f671e87a6
1	\\x0000000057102c897a26c62d450759af	\\x00000000144a2ef65bf69787e52cb616	\N	\N	87	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	87	\N	\N	1	\N	\N	\N	\\xbf91de96dede37027c8fba57e4aa177c
1	\\x000000005822c92c83f44f4ef8893822	\\x00000000144a2ef65bf69787e52cb616	\N	\N	88	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	88	\N	\N	1	\N	\N	\N	\\x014b22e0a175d328c197ca4db136343d
1	\\x00000000596d91c63a12bcd3fe9b6f92	\\x00000000144a2ef65bf69787e52cb616	\N	\N	89	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	89	\N	\N	1	\N	\N	\N	\\xf47d2637049bc68af4c2b425b4522726
1	\\x000000005ad4af4924d3f56877e1bd5c	\\x00000000144a2ef65bf69787e52cb616	\N	\N	90	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	90	\N	\N	1	\N	\N	\N	\\x895682f480f1d84f667411927fb5a82b
1	\\x000000005bdd43b68ee325aeef791057	\\x00000000144a2ef65bf69787e52cb616	\N	\N	91	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	91	\N	\N	1	\N	\N	\N	\\x254acb5f501477a170b1abf274ba860f
1	\\x000000005cc9907a5735e642a283f730	\\x00000000144a2ef65bf69787e52cb616	\N	\N	92	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	92	\N	\N	1	\N	\N	\N	\\x2eb1a15c4ead885aecf7829722fd74c4
1	\\x000000005d97b75a68362766a4214885	\\x00000000144a2ef65bf69787e52cb616	\N	\N	93	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	93	\N	\N	1	\N	\N	\N	\\xf44cb684d2de7730dab711230b275e0c
1	\\x000000005e9c95804cfe47070daa142d	\\x00000000144a2ef65bf69787e52cb616	\N	\N	94	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	94	\N	\N	1	\N	\N	\N	\\x45db17f558ec8bdf4d247437e6efafb3
1	\\x000000005fa92f8f35e271cf8100c108	\\x00000000144a2ef65bf69787e52cb616	\N	\N	95	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	95	\N	\N	1	\N	\N	\N	\\x42472ca8a9227258c0e4936024b5c754
1	\\x00000000605d30ff9b8167e2756c8091	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x87e4bce8ff80bcdf0f26fd8ad9fa88ec	98	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	2	1893672000000000	1898856000000000	0	\N	0	98	\N	\N	1	1	\N	\N	\\x890a3801d7d311a91d99784dc1b2d472
1	\\x00000000664173c2ac37c1caed8cccc8	\\xe4ed44e9c478888bdf13c7b62105455d	\N	\N	102	person	helper	support	\\x00000000144a2ef65bf69787e52cb616000000001c88aa8ebe38b742580403a9	\\x00000000144a2ef65bf69787e52cb61600000001000000001c88aa8ebe38b742580403a900000001	1	1893672000000000	1901448000000000	0	\N	0	102	\N	\N	1	\N	\N	\N	\\x4a7c59eba1a21c552a3f309a8b151dd6
1	\\x00000000689b78f66822b55e49b99055	\\x00000000144a2ef65bf69787e52cb616	\N	\N	104	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\N	0	104	\N	\N	1	\N	\N	\N	\\x73d1f4d1ac43689f73f07be68011498d
1	\\x000000006f5ebb47cb7a1a99387573fb	\\x00000000144a2ef65bf69787e52cb616	\N	\N	111	person	helper	support	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	1901448000000000	0	\\x00000000144a2ef65bf69787e52cb616	1	111	\N	\N	1	\N	\N	\N	\\x383874783501091aa57b969998861de3
1	\\x0000000070702125a171b7b3a6a09ae3	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x4a6fc973b2e63f83e3f87ae8f6fde160	112	person		\N	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb61600000001	1	1893672000000000	253402300799999999	0	\\x00000000144a2ef65bf69787e52cb616	1	112	\N	\N	\N	\N	\N	\N	\\x6da31ac12faa6a8f3bed906fd316eaee
1	\\x000000008870a492d595bce5ee031522	\\x00000000255da1044e620f5bc41957e4	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	136	person	helper	support	\\x00000000255da1044e620f5bc41957e4	\\x00000000255da1044e620f5bc41957e400000001	1	1893672000000000	1901448000000000	0	\N	0	136	\N	\N	1	\N	\N	\N	\\xc15da82f5091648c8855e108efd18821
1	\\x000000008b2fe06f49c41c16cd37287a	\\x000000002700039f0c8770fb89d1d575	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	139	person	helper	support	\\x000000002700039f0c8770fb89d1d575	\\x000000002700039f0c8770fb89d1d57500000001	1	1893672000000000	1901448000000000	0	\N	0	139	\N	\N	1	\N	\N	\N	\\x6a50a64113532c48cafa549db93b7870
1	\\x000000008e95366ab61b532962459c2b	\\x0000000029791ce10f4422ffb92f4c91	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	142	person	helper	support	\\x0000000029791ce10f4422ffb92f4c91	\\x0000000029791ce10f4422ffb92f4c9100000001	1	1893672000000000	1901448000000000	0	\N	0	142	\N	\N	1	\N	\N	\N	\\xf9534c6c9273256b0c5775b011617411
1	\\x00000000999ff97773bcb33160a2a4b6	\\x00000000314b280744e9fe72a1b1a4f7	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	174	person	helper	support	\\x00000000314b280744e9fe72a1b1a4f7	\\x00000000314b280744e9fe72a1b1a4f700000001	2	1893672000000000	1901448000000000	0	\N	0	174	\N	\N	1	\N	1	\N	\\x880c8472cb042e20de1057c4731866c3
1	\\x00000000a265ce452051756cf54c9992	\\x000000003740df498929c5e600aa5aa9	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	162	person	helper	support	\\x000000003740df498929c5e600aa5aa9	\\x000000003740df498929c5e600aa5aa900000001	1	1893672000000000	1901448000000000	0	\N	0	162	\N	\N	1	\N	\N	\N	\\x6ce71d4bedc9738653aabace1a4f8f70
1	\\x00000000a57c2ed5690261121e8a2648	\\x000000002c1964daddb15101fa90d101	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	165	person	helper	support	\\x000000002c1964daddb15101fa90d101	\\x000000002c1964daddb15101fa90d10100000001	2	1893672000000000	1901448000000000	0	\N	0	165	\N	\N	1	\N	\N	\N	\\x5e12f9bc551e06d5b8a0f4f1b0182edb
1	\\x809d5fb9c577acab116ee24edebed06a	\\x000000002d8aeb99bf859694dc06e421	\\x	\\x89aaa77292ac8fad8529a00f8a4f282c	168	person	helper	support	\\x000000002d8aeb99bf859694dc06e421	\\x000000002d8aeb99bf859694dc06e42100000002	2	1893672000000000	1901448000000000	0	\N	0	168	\N	\N	1	\N	\N	\N	\\x6a729d5446d5f72b751e0b38e16e0dac
\.
COPY keepfor.requests (tenant, id, kind, subject, reference, received_at, due, extended, open, closed_at, outcome, extension_reason, closing_reason) FROM stdin;
1	\\x0000000012ead7d523de6a96bf90c015	contest	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	1893672000000000	\N	0	1	\N	\N	\N	\N
1	\\x0000000039e4475e99e36d18d305133a	access	\\x0000000002ccb2e20da3ed0f47a5bd09	\N	1893672000000000	1898899199999999	1	0	1893672000000000	answered	\\x010000000002ccb2e20da3ed0f47a5bd0985c48a415a72cda6ddea6bef76026424ac8ed652fa394824eaf214589882a1ce4fcf87e8da2dfae11184e2	\\x010000000002ccb2e20da3ed0f47a5bd091f74d76ac58280587381e81f4f375ac73b56857ab9adc5c2ae0b3a7e66a34ebe92fb395cc5d4b7aaaa9cc9e8
1	\\x000000004e27387694b19857349e7f3c	contest	\\x00000000144a2ef65bf69787e52cb616	\N	1893672000000000	\N	0	1	\N	\N	\N	\N
1	\\x0000000075c0435cd704533b43f26833	access	\\x00000000144a2ef65bf69787e52cb616	\N	1893672000000000	1898899199999999	1	0	1893672000000000	answered	\\x0100000000144a2ef65bf69787e52cb616753375109b7db6482de461063d35c931b8e3daa737b6f7ec55d84ed11db56dc6fcb08c9745edf323b74ec8	\\x0100000000144a2ef65bf69787e52cb61631be35532ccb478d91ca03b67ed268401a56ef4d590984d81041b41a9c4ed2080e7b6f2cb9bc1caa2a49e21e
\.
COPY keepfor.resource_versions (tenant, resource, number, content, size, saved_at, tree, agent, details, mac) FROM stdin;
1	\\x000000003533db9e5ca92fc062dd1cfa	1	\\x0000000036da6211a08069a7f52c9224	21	1893672000000000	\N	\N	\\x010000000002ccb2e20da3ed0f47a5bd0985b26557a57f64098cab7ec12c49b4d26ff4f82e3651e0607b282de4fa59e5270c975f57fe331ff2acead95bb4b031f2dac6149aee9ad97c553d0d2af2ff	\\x5b368899d70852e5332fba553242f627
1	\\x00000000715248af869e0b05f7b4e55a	1	\\x00000000720c0247a0f84a4de279d023	21	1893672000000000	\N	\N	\\x0100000000144a2ef65bf69787e52cb6164b7e411bfffcbcb3228ff6bcefa63c8af257e0e4e663c6c71732e186d59e0ba5e5961279126a18d57715c871983b8deb765ca86914790c0ee733afd5d1a5	\\x5edc08e7c237d9c14393157ec102bbfb
\.
COPY keepfor.resources (tenant, id, kind, personal, maker, key_id, readers, conversation, last_version, created_at, deleted, name, mac) FROM stdin;
1	\\x000000003533db9e5ca92fc062dd1cfa	prompt	1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000002ccb2e20da3ed0f47a5bd09	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x010000000002ccb2e20da3ed0f47a5bd09dd379c758ce0ef072dfd0b938e241fc16ecd9a69bcff8ad6f1d2395c83437d52df4a019c37a29567cb84ad88aff28b428da431749e	\\x9984eb1b8512bd88b8d90113fe61990b
1	\\x00000000715248af869e0b05f7b4e55a	prompt	1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000144a2ef65bf69787e52cb616	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x0100000000144a2ef65bf69787e52cb616bc1e723273dcd30c52b6fa9c95a52e58ceec2297703fc8a02da4750182960772199d49f30082d0eaadf04c4fc0f7b90ebf79b4fe82	\\xdd8791e3bd0447196a43447da43720c4
\.
COPY keepfor.restrictions (tenant, hash, id, purpose, placed_at, lifted_at, reason) FROM stdin;
1	\\x037b87c7f5b30bbc1efc2e423d1f9c0c	\\x00000000bce458614406e0942528821e	\N	1893672000000000	1893672000000000	\\x01000000002700039f0c8770fb89d1d575e262dfb8a1a6fe79598a480686e7bc0d40d7ca418957a9c4cf4050fa8339c99c42ae1a6b68
1	\\x29b6da471764d68684de74a2cc0005f7	\\x00000000badafe814806e0708512e645	\N	1893672000000000	\N	\\x0100000000255da1044e620f5bc41957e466a7e7b02857d3da8c6884c0bd2de2a901816682d05d7c47d9c23603e73c0f4d96a70881ff
1	\\x39ddab590c9d1b68b16eb7dd41a408b3	\\x000000003dc7afad497c34373c812360	marketing	1893672000000000	\N	\\x010000000002ccb2e20da3ed0f47a5bd09be0988c12867b913856d2ac0136a5afa2279c312af97e2e8addeeac9053bc9432a7a1c53b377aa7d0d62
1	\\x3b4b5e8e98b6fb0a64acc02e70067c9e	\\x000000003dc7afad497c34373c812360	marketing	1893672000000000	\N	\\x010000000002ccb2e20da3ed0f47a5bd09be0988c12867b913856d2ac0136a5afa2279c312af97e2e8addeeac9053bc9432a7a1c53b377aa7d0d62
1	\\x7f669f0d6f8ea574dfb6693fdfa5af52	\\x000000007956f29cec9dc23cf9e49af6	marketing	1893672000000000	\N	\\x0100000000144a2ef65bf69787e52cb61645b32171b3e86ee8c0ca3de5c51d46b7362e56817f12e1571361b16616d990aa3ce72531d400c1b829ba
1	\\x92a281f8711de6c7027e3cf96cc04004	\\x000000007956f29cec9dc23cf9e49af6	marketing	1893672000000000	\N	\\x0100000000144a2ef65bf69787e52cb61645b32171b3e86ee8c0ca3de5c51d46b7362e56817f12e1571361b16616d990aa3ce72531d400c1b829ba
\.
COPY keepfor.source_keys (tenant, id, tree, sourced_at) FROM stdin;
1	\\x000000000d03b1481fb7a86be981a91e	\\x000000000481e47950dd032b45e2b1b9	40
1	\\x000000001a170980be74ede897f286f5	\\x000000000481e47950dd032b45e2b1b9	100
\.
COPY keepfor.sources (tenant, source, tree, up_to, since, purposes) FROM stdin;
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000000481e47950dd032b45e2b1b9	0	40	{"support":40}
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000000481e47950dd032b45e2b1b9	0	100	{"support":100}
\.
COPY keepfor.steps (tenant, tree, job, seq, deed) FROM stdin;
1	\\x00000000072c53ceb0ecf518a5606085	\\x00000000072c53ceb0ecf518a5606085	16	\\x0100000000072c53ceb0ecf518a560608597915a8ae034302b8b262b98b5bc95d8a6cd31892ee6222d92047593fcf8a88b237c0f96a32760dd43bf9aa7b6644d6d5fbba2536447ebfa4795e2000916b6d4b18266802302511e337ddcd7d0063b6998a24d7791cc056624f87f951078bd2b5e385ce874ee093c6604421f96f23d89ea5a9a733deba0cbe0b757e65d08030d9151249aa7bdaf1d390e61d2a9724bb8dd3a239c9146e2f616bcc97eebc1ea8b41e20ce62b3ad32d1eded5d137055516db41faab606732c034ad7af3fd828123a3888b8ffe3d
1	\\x000000000be5288043a365d07fde597f	\\x000000000be5288043a365d07fde597f	23	\\x01000000000be5288043a365d07fde597f859672be317f07aadcf853c9ecc2cd61ccfad39ed5849260d83845f7c5536e3b5983decea43890aa0926f82cd8e970773104a41e85fafd75e027e6dae70543249177110d3d7eea3efc658f0b6a2bc0eeb7cc526c5ff1382a29562031f8bde9e05c3353e3a0b08653f005f813722e9ebc044fc5
1	\\x00000000165e14132b315871b4ba9d67	\\x00000000165e14132b315871b4ba9d67	76	\\x0100000000165e14132b315871b4ba9d670043e4e5cbd6460d4e9945d1185a689b89ea6334f0b9972ef2f6c016f60b50e8ca1b0eb5474ac5c3f7f7ce750f4ca82fbb6271da3a096cd3e61395a28619d6df018078087ad8ab6aadc5bab4297a75b9bd13e416351890930a71228273e813f3e48dbc472c678801b5ea31f85b77a6371c48ff800ae4d8e3a940b918cfdf69f96715b0c4d85c204dc4f89764de8f1007f7e0289ae85fa4b91ee35fb7ee131c6a35f7a303aa7e59a344bb3b581047e398b5875b423a93baa1107a7d1d4fa2241c5644108e86e2
1	\\x0000000018336e79713f6ef50872681e	\\x0000000018336e79713f6ef50872681e	83	\\x010000000018336e79713f6ef50872681ed240a1b6b57070eb23e50ccb423ee8e92f8571dd654f12bce8a33cc3864d3338ad68a6028f6a0d8dad37d9f6b8568d74d69a27f057dc7171105823118d854293096cefe79b9166e38f97f55c2129246590145817fcbba4e46d758ae1bedcf9d9f3ce505fd6ac4cd6f711dc73af79082d962778
\.
COPY keepfor.store (tenant, id, format, uid, wrapped_key) FROM stdin;
0	0	2	\\x3da8cecc53506329cf759268382b2b47	\\x0100000000000000000000000000000000e7cfa3a7910b6e03faa8cb07f970b5d3820ef76068d1bbfa7ac7890e94f6d00dfd510bd5d8769c4f6388a494c82cf0a8f3e5de85079ffba4eb729684772b1876
\.
COPY keepfor.subjects (tenant, id, hash, kind, circle, identifier, erasure, erased_at_seq, belongs_to, only_requested, part_of, purpose, mac) FROM stdin;
1	\\x0000000001e8f99b12f02c5bb4526951	\\x9530cac8dd84ca6154fda54a04845691	cloud_user	\\x0000000001e8f99b12f02c5bb4526951	\\x010000000001e8f99b12f02c5bb45269516dada704752d952e89433890dc48b0e7f5d199bd8ff245f8eddff2f51fed84e7f957f330c474	\N	\N	\N	\N	\N	\N	\\xe4ed93425c486fc6c7d829a88a0569b0
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x3b4b5e8e98b6fb0a64acc02e70067c9e	person	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x010000000002ccb2e20da3ed0f47a5bd09681017ca36c62aace471aa644ce66470ff8f5e956c442c73405fb5cc645b8ae8a3baeddac83bf3f1ddb9c741a10a3b64ce	\N	\N	\N	\N	\N	\N	\\xe281e51b6f50a5e443044fce26d96c73
1	\\x000000000373ed37f85e0579730bedcf	\\x7a82a68f7ef68c50775f383600780e50	person	\\x000000000373ed37f85e0579730bedcf	\\x01000000000373ed37f85e0579730bedcf055c08b365d835594f1b7498f5c0afd6527a673cd11a2186c8fed61f0e6e2efd7c20a8ec778af5	\N	\N	\N	\N	\N	\N	\\x86290814134cb73529dbea379930e8e8
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\xfe9b5ba34782a3c334920f316d94449b	agent	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x010000000005e85a59a4ab6cbb1727dfa007673a1a04114e277d0889e26466214c31d86f3de7de2153fef3bb07f6c9027ed8d0db0fac7d11c6	\N	\N	\N	\N	\N	\N	\\x1b289b965b2e25734e544b5158709005
1	\\x00000000082314b76a5727f4637186f6	\\x41be05df682fd9654a01e34a08f75dd8	agent	\\x00000000082314b76a5727f4637186f6	\\x0100000000082314b76a5727f4637186f650de494e082581b0e94ec32ba56269fb384b3c73a3d4a104ab27869b64bb2bf657b8f29076a87ecb	\N	\N	\N	\N	\N	\N	\\x25dca1d4b2818e71abafc4a422ddff3d
1	\\x000000000a4f0034ac6aec20892bb3a3	\\xed0cd581eba1cdd5eccffdacac87ff4b	agent	\\x000000000a4f0034ac6aec20892bb3a3	\\x01000000000a4f0034ac6aec20892bb3a34fdc71e370de5b1984b25a18ef1f1a37a712f5ef45854c981ec1f54dc13294787655bf9d76be65e3dcfd4db3	\N	\N	\N	\N	\N	\N	\\xf5dad9b8de8915d2fc05af00fda4d6f6
1	\\x000000000fb8a2f7c3b51c1559bc866f	\\x39ddab590c9d1b68b16eb7dd41a408b3	person	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x01000000000fb8a2f7c3b51c1559bc866f4aba88a7647d6e4a56ebe115a078a2eed87c6920efcdec45fc81d0eec2e0361d63fc2ee056cfc548d0683c	\N	\N	\N	\N	\N	\N	\\x6b429e0a77c4a3bec7781556b41c6ba8
1	\\x00000000137ddbce3577b3bb66cb873e	\\xced3e7b67497f45817a0ef4bfb18f69a	cloud_user	\\x00000000137ddbce3577b3bb66cb873e	\\x0100000000137ddbce3577b3bb66cb873e13fb9d35bf1b9ee48bd2700d355dd56e7fd02de35cd37880cef610f1ea66b880140a9df0905f	\N	\N	\N	\N	\N	\N	\\x853ab0970e8d81f86da7f6d5a5fdf46e
1	\\x00000000144a2ef65bf69787e52cb616	\\x92a281f8711de6c7027e3cf96cc04004	person	\\x00000000144a2ef65bf69787e52cb616	\\x0100000000144a2ef65bf69787e52cb616f158ae8264ff2b943367149ca6a47118b5ff9b0b93d7ca8d5f7e91239aa646e3dc1a501b55048a5da365e4aa580a31153c83c6	\N	\N	\N	\N	\N	\N	\\xf825acd3f5dae88e0281f5ec0f8c1b08
1	\\x000000001c88aa8ebe38b742580403a9	\\x7f669f0d6f8ea574dfb6693fdfa5af52	person	\\x00000000144a2ef65bf69787e52cb616	\\x01000000001c88aa8ebe38b742580403a918da4a3aab2d58d2f655779ff0cc941b36d6847583cf35259cb6c7c478cce6aa3f47f155f913a47455cc67	\N	\N	\N	\N	\N	\N	\\x9142ef2f9bbae8580b7d2feb1cda9cfc
1	\\x00000000255da1044e620f5bc41957e4	\\x29b6da471764d68684de74a2cc0005f7	person	\\x00000000255da1044e620f5bc41957e4	\\x0100000000255da1044e620f5bc41957e42dc792c61042cf9d1be06e6226db4aaa30013aae21ac0437a17b2089d61415c3944de046a5490d77c41752be4c1510a4283f	\N	\N	\N	\N	\N	\N	\\x06032847a3ac176270ecea724f4dcc92
1	\\x000000002700039f0c8770fb89d1d575	\\x037b87c7f5b30bbc1efc2e423d1f9c0c	person	\\x000000002700039f0c8770fb89d1d575	\\x01000000002700039f0c8770fb89d1d575a6bb367ac94be8bf87ccbdf1f560e80abde4e615b581f8296919fa789c37bae8ff82cff21eb77475851fff2707cd7e8c2b2b3b	\N	\N	\N	\N	\N	\N	\\xbccccdec91b5bdf27701e6631fd3b8e5
1	\\x0000000029791ce10f4422ffb92f4c91	\\x2fca710bb72e81dfa83ed64b4ab725d2	person	\\x0000000029791ce10f4422ffb92f4c91	\\x010000000029791ce10f4422ffb92f4c9168866c5a7ce499b88f82f7aa52624623c20c1b5afb49b8a4932bc449794fd06af0a12eeb4315a42b6da3e38be8b77215f6a60e	\\x00000000c7ca3336b30588db750f998b	201	\N	\N	\N	\N	\\xc68a2867536ab9751a8bbfcd9871116b
1	\\x000000002c1964daddb15101fa90d101	\\xe1d9568e06fe8646a81337b49c6e8089	person	\\x000000002c1964daddb15101fa90d101	\\x01000000002c1964daddb15101fa90d101c84d467c506033ea193f700d98461d4990339861a1a1e6654bdd0d4d4fe8aa94aab3a675542f3641a97db56d6c2a690dcbfb	\N	\N	\N	\N	\N	\N	\\x41411d21140d8e18340e9d0a09e9635b
1	\\x000000002d8aeb99bf859694dc06e421	\\x5630460ed30195a3dcfe858ae72a6de8	person	\\x000000002d8aeb99bf859694dc06e421	\\x01000000002d8aeb99bf859694dc06e421d75f20889f3e392fe6516fa17dc7c056d02a193743355227ea88848434d4d1d68b88585cfb420d11bde508f3de93105b00b4	\N	\N	\N	\N	\N	\N	\\xc4d654e6bd447ca9452dbab96e51b786
1	\\x000000002f9dcc986479ed3a3f3008d6	\\x4cbb84a315691cceb7d6a94cc9357c27	person	\\x000000002f9dcc986479ed3a3f3008d6	\\x01000000002f9dcc986479ed3a3f3008d699e08103eb20443216684b21a63f5586368cec79466184555e14f04018965503b1669e3865243f9402472acd3960771f39748c	\N	\N	\N	\N	\N	\N	\\x08f902fdd7cdc9f357376f4f2245d030
1	\\x00000000314b280744e9fe72a1b1a4f7	\\x4779d1d3041929f40abf86fd77ed0afa	person	\\x00000000314b280744e9fe72a1b1a4f7	\\x0100000000314b280744e9fe72a1b1a4f7cb3d92d128a49c49128ac07dac523a52396f2fb3a316477a3fb9b5eadbeb0086db86100d92ccdc6a541c14a33de094492b82	\N	\N	\N	\N	\N	\N	\\x37a62bd5754764a7845f83291987496f
1	\\x00000000334720fe686f313dc6aec611	\\xdd2c296a63ab45d2f7bc7fd5086efe90	person	\\x00000000334720fe686f313dc6aec611	\\x0100000000334720fe686f313dc6aec611f120353e1a4e443d6287c25e7841c841552c683b2ce4a4963f019ae9365d9d5c530fde38206d8fbf2dc33bfcfefbb344ec30	\N	\N	\N	\N	\N	\N	\\xce9b89686bd663a4ed55f612127705c4
1	\\x000000003598a55148882cb4c3b0b4b0	\\x74fb2594396b37f1581fbc50bc00ca02	person	\\x000000003598a55148882cb4c3b0b4b0	\\x01000000003598a55148882cb4c3b0b4b0faa17198e54fcbf1b91e4c5a032d45d3342f13bc91e7dc34d9458f3eecfe81c789e88a75814d81731182f953449a6998f01d	\N	\N	\N	\N	\N	\N	\\xdab429824e590822be2ea578e32ec3cf
1	\\x000000003740df498929c5e600aa5aa9	\\xba1737649af45b7f40549e4d21bad12f	person	\\x000000003afcbf32883f33538442d21d	\\x01000000003740df498929c5e600aa5aa94810ea274a0dec7478083b9035797d7a9ed97ca16e7becf1cca0c544ed70473feebaca6cad7420cccc6781	\N	\N	\\x000000003afcbf32883f33538442d21d	\N	\N	\N	\\x2c4d240f7683c9da3ef111443b4c5ebb
1	\\x000000003afcbf32883f33538442d21d	\\x0c4d705361589697415f24d7762c247a	person	\\x000000003afcbf32883f33538442d21d	\\x01000000003afcbf32883f33538442d21d872400e46383486cede9b02587070ad8bda2ec381bb143bba118f37a187c54ea7ade64b23b022384f984ccf9b4e2a0584bd2	\N	\N	\N	\N	\N	\N	\\x01ef59c44f30663629229db0233c0309
\.
COPY keepfor.sweeps (tenant, id, trusted_at, leased_to, leased_until, swept_at) FROM stdin;
0	0	1893672000000000	\N	\N	1893672000000000
\.
COPY keepfor.tenants (tenant, number, name, uid, created_at) FROM stdin;
0	1	default	\\x640a415e34e640c5ddc8f2846aa85b1302	1893499200000000
0	2	other	\\xdc591ffbb23fcb9f6d00d8fd8f210ae002	1893672000000000
\.
COPY keepfor.tree_subjects (tenant, subject, tree, running) FROM stdin;
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000065ca4fe5631f871a4145d0f	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000072c53ceb0ecf518a5606085	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000096247ca3367ae06f48e1ac9	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000000be5288043a365d07fde597f	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x000000000e99a92e12ea3a25b46f5c7b	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000101318a9ebe8df9bcfc7ff76	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x00000000117a05f2d8da2b9d546782b3	\N
1	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x0000000012f0a35ba005c20aa4d3a61d	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000000481e47950dd032b45e2b1b9	1
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x00000000065ca4fe5631f871a4145d0f	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000000be5288043a365d07fde597f	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000000e99a92e12ea3a25b46f5c7b	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x00000000101318a9ebe8df9bcfc7ff76	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x00000000117a05f2d8da2b9d546782b3	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x0000000015f228e3a32c1419db127177	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x0000000018336e79713f6ef50872681e	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000001beed168e990cb3e831c8202	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000001d73ac427da5faea78cb15f9	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000001e4d6b7f9e11d0880cdcd29d	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x00000000244ea490dfb7151f4762592b	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x0000000026a8f98f826c82d46504b961	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000002805b7ebe39b06ac5aa0009b	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000002a6987cb5be5691df6d18660	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000002e852de86b296b43d0a09f05	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x0000000030e84f82b75c8e4f80ecac0b	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000003672ce7e4015196f180112db	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x00000000383cba37c4cf8cc1f2729662	\N
1	\\x0000000005e85a59a4ab6cbb1727dfa0	\\x000000003946e633d5ba5ad359922a41	\N
1	\\x00000000082314b76a5727f4637186f6	\\x00000000072c53ceb0ecf518a5606085	\N
1	\\x00000000082314b76a5727f4637186f6	\\x00000000165e14132b315871b4ba9d67	\N
1	\\x000000000a4f0034ac6aec20892bb3a3	\\x00000000096247ca3367ae06f48e1ac9	\N
1	\\x000000000a4f0034ac6aec20892bb3a3	\\x0000000017836a4566e402b83d1838d7	\N
1	\\x000000000fb8a2f7c3b51c1559bc866f	\\x000000000e99a92e12ea3a25b46f5c7b	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000015f228e3a32c1419db127177	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x00000000165e14132b315871b4ba9d67	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000017836a4566e402b83d1838d7	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x0000000018336e79713f6ef50872681e	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000001beed168e990cb3e831c8202	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000001d73ac427da5faea78cb15f9	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000001e4d6b7f9e11d0880cdcd29d	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000001fc01592408d4200717bde73	\N
1	\\x00000000144a2ef65bf69787e52cb616	\\x000000002a6987cb5be5691df6d18660	\N
1	\\x000000001c88aa8ebe38b742580403a9	\\x000000001beed168e990cb3e831c8202	\N
1	\\x00000000255da1044e620f5bc41957e4	\\x00000000244ea490dfb7151f4762592b	\N
1	\\x000000002700039f0c8770fb89d1d575	\\x0000000026a8f98f826c82d46504b961	\N
1	\\x0000000029791ce10f4422ffb92f4c91	\\x000000002805b7ebe39b06ac5aa0009b	\N
1	\\x000000002c1964daddb15101fa90d101	\\x00000000383cba37c4cf8cc1f2729662	\N
1	\\x000000002d8aeb99bf859694dc06e421	\\x000000003946e633d5ba5ad359922a41	\N
1	\\x000000002f9dcc986479ed3a3f3008d6	\\x000000002e852de86b296b43d0a09f05	\N
1	\\x00000000314b280744e9fe72a1b1a4f7	\\x0000000030e84f82b75c8e4f80ecac0b	\N
1	\\x000000003740df498929c5e600aa5aa9	\\x000000003672ce7e4015196f180112db	\N
\.
COPY keepfor.trees (tenant, id, state, purpose, agents, people, aliases, tags, agent_subjects, started_at, open_jobs, has_copy, conversation, labels, due, root_people, root_unknown, sourced_at, lost_source, shredded, joined_after, mac) FROM stdin;
1	\\x000000000481e47950dd032b45e2b1b9	running	support	["helper"]	\\x	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	1	0	\N	\N	1896264000000000	\N	\N	100	\N	\N	\N	\\x28d31e3eac075fbd51e14c04c535aadd
1	\\x00000000065ca4fe5631f871a4145d0f	closed	support	["helper"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\\x0100000000065ca4fe5631f871a4145d0fd2545de09af702d25f7fa16d375e2fcab260bab28ae5fd6c3d1ac761be9801576ab09cb935b9780729056c3a32	1925208000000000	\N	\N	\N	\N	\N	\N	\\x501f6a7c213950505beb30353c9a5021
1	\\x00000000072c53ceb0ecf518a5606085	closed	credit	["scorer"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x00000000082314b76a5727f4637186f6	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xc25db33fad3e646a91e556fbfcf8f5f3
1	\\x00000000096247ca3367ae06f48e1ac9	closed	billing	["bookkeeper"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x000000000a4f0034ac6aec20892bb3a3	1893672000000000	0	1	\N	\N	2115028800000000	\N	\N	\N	\N	\N	\N	\\xb75cf8ddd2f4664ebf7ccff8fbc3a998
1	\\x000000000be5288043a365d07fde597f	closed	support	["helper"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xbcc06aeec0c7a8c725252751633f7668
1	\\x000000000e99a92e12ea3a25b46f5c7b	closed	support	["helper"]	\\x0000000002ccb2e20da3ed0f47a5bd09000000000fb8a2f7c3b51c1559bc866f	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xf99b73ca91d7eb73d59f80678a8bcbf3
1	\\x00000000101318a9ebe8df9bcfc7ff76	closed	support	["helper"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xa183d152c892aaf4a9ea8309eb3bd517
1	\\x00000000117a05f2d8da2b9d546782b3	closed	support	["helper"]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\\x000000002e25d7cf31a3372a49809151	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x55814bbadcc98e1b46b154c9f7a21e56
1	\\x0000000012f0a35ba005c20aa4d3a61d	swept	\N	[]	\\x0000000002ccb2e20da3ed0f47a5bd09	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\xf77f16138228b00b361c1e5a45e3afc5
1	\\x0000000015f228e3a32c1419db127177	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\\x010000000015f228e3a32c1419db1271776b2a7c611337e8ad9fccadb961e8548123efef88696b39b7d0eafb5e92cc5f5b3523580991fdf579744c387e02	1925208000000000	\N	\N	\N	\N	\N	\N	\\xb084d02c802e9f15f12e89ff64be99db
1	\\x00000000165e14132b315871b4ba9d67	closed	credit	["scorer"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x00000000082314b76a5727f4637186f6	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xd6b6d73d45c4c7d6291f16944a2c47da
1	\\x0000000017836a4566e402b83d1838d7	closed	billing	["bookkeeper"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x000000000a4f0034ac6aec20892bb3a3	1893672000000000	0	1	\N	\N	2115028800000000	\N	\N	\N	\N	\N	\N	\\xdbc726f9fc14e547cb5de27101649594
1	\\x0000000018336e79713f6ef50872681e	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xa8c7e833521f9138656f555aca28638a
1	\\x000000001beed168e990cb3e831c8202	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616000000001c88aa8ebe38b742580403a9	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x5794fa4cb4c532e414a700a49bb948e3
1	\\x000000001d73ac427da5faea78cb15f9	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x2ed28ed25e3910369f9c13a41e09eceb
1	\\x000000001e4d6b7f9e11d0880cdcd29d	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\\x000000006a4da296e53b23fcffab298d	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x36386bccaf94a83e456ab65b52caa322
1	\\x000000001fc01592408d4200717bde73	swept	\N	[]	\\x00000000144a2ef65bf69787e52cb616	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\x706715c0e23c0f28c900318f21221e52
1	\\x00000000244ea490dfb7151f4762592b	closed	support	["helper"]	\\x00000000255da1044e620f5bc41957e4	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x5f5a67c856a7a23866c6106126b5b2e5
1	\\x0000000026a8f98f826c82d46504b961	closed	support	["helper"]	\\x000000002700039f0c8770fb89d1d575	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xe72d37fe495dc34866c92bca760f7c11
1	\\x000000002805b7ebe39b06ac5aa0009b	closed	support	["helper"]	\\x0000000029791ce10f4422ffb92f4c91	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\\xe2a9786633bce6bb56b88bdc53f5e47b
1	\\x000000002a6987cb5be5691df6d18660	closed	support	["helper"]	\\x00000000144a2ef65bf69787e52cb616	\\x000000001c88aa8ebe38b742580403a9	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xdf93e80eb0f3308e1b2acfd4c6ffc8d6
1	\\x000000002e852de86b296b43d0a09f05	closed	support	["helper"]	\\x000000002f9dcc986479ed3a3f3008d6	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\xb1ee7872b00124c914151387c7f23f2f
1	\\x0000000030e84f82b75c8e4f80ecac0b	closed	support	["helper"]	\\x00000000314b280744e9fe72a1b1a4f7	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x6c34da46b28e263f43b569169691f3b2
1	\\x000000003672ce7e4015196f180112db	closed	support	["helper"]	\\x000000003740df498929c5e600aa5aa9	\\x	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x32cec2d8c0190c1a698287f45132190f
1	\\x00000000383cba37c4cf8cc1f2729662	closed	support	["helper"]	\\x000000002c1964daddb15101fa90d101	\\x000000002d8aeb99bf859694dc06e421	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x07131a4254155fef2f699f667630dc01
1	\\x000000003946e633d5ba5ad359922a41	closed	support	["helper"]	\\x000000002d8aeb99bf859694dc06e421	\\x000000002c1964daddb15101fa90d101	\\x	\\x0000000005e85a59a4ab6cbb1727dfa0	1893672000000000	0	0	\N	\N	1925208000000000	\N	\N	\N	\N	\N	\N	\\x15e702ea896484778065a22f8f3198ce
\.
COPY keepfor.versions (tenant, seq, record, number, kind, state, scope, written_at, ends, due, tree, agent, import_hash, body, sourced_at, writer_people, written_for, unembedded, mentions, mac) FROM stdin;
1	11	\\x000000000b2a34288794dfca517d747f	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000065ca4fe5631f871a4145d0f	helper	\N	\\x0100000000065ca4fe5631f871a4145d0f4d3f2626f87da6a40483331ed5d0df385604f16414e9e98f344c024d8c1464dd53bbe7b5a588cbe6fd255522c34decf6a815d1e5b2cd4ec83d176ce595d74e4da62a5aeabb4b9473aa6857367f10dc099a476b7608b4a1a21ec84ab90f05cbade078b3c67d7ccc65529b7802dd78a3de33fc554b50ed0031f805159733a4e35d29ec7409b097	\N	\N	\N	\N	\N	\\xf10dbac8381ad7636f3376a8178d785f
1	24	\\x00000000187f92da62134413e5bb2295	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f91d25d00a6b501d17c90460df5b6a2bf6257541355a60971542362642863562a2866d0448f9279c176d6e4ab82db786b72e45b105c2abf23b1c63e24064bc34fdb8d5250f6bc605db41b7e	\N	\N	\N	\N	\N	\\x14364ba1a311a954b72cbf0ebf2e6334
1	25	\\x00000000196943803b785d846d573506	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fc49afb75340ab9e1c7297302dd74be1da2ec8ac5cb312c013dca35dc89e6cd2d12f39d3597c36936c34a3c5239a41488e9d040c940df12e058f4bfb50c7b40cb917b9f2d2fc4bc2d70abfe	\N	\N	\N	\N	\N	\\xc7b7b0e5517a45bdb868ab3f497fa544
1	26	\\x000000001a11fc2e22e74b8e16a2c6bc	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fa670c8b43f5a8c2c573d96275778f0464c76974ee419256548dd47a87c691ca57d58b36f6b78e2ae0d87b979db68a8403b911f599957ea53c319ba9196da0a4968752a2b78ebd73a57c42d	\N	\N	\N	\N	\N	\\x4902b1195e2d466e7e0a011a40048986
1	27	\\x000000001bbbadb82a0fca874f77697d	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f3b50cca95b235afe023286ca1001133a9a302351ca2ec679f50b49f3d28591a603a147ee6c8a4f1f92baf8353c0814d057f4419fe7c16238af194ef24902150568bfe2ae88c0d2811264c1	\N	\N	\N	\N	\N	\\xc0dae4feb92d4c4115b978cf389a6947
1	28	\\x000000001c26c238ac279e802dd773b5	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f220d38887fa47a7a645d5b1762f7e992bf2ecf8822a0cf63f3fb1fd0d038194a514dfeab51f56a77a866df0cbf4dde6f923b2bbccc83e2a9556c7a4203eb0e1303affcf0e749ac76be8ce8	\N	\N	\N	\N	\N	\\xf51a3a6f48010f23149704a85e1a8e82
1	29	\\x000000001d5bc08aa89ec1a4e877514e	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f82dc08e5f26fda495a4e363148aaa5d562367cec246ed407ed100fd492a93c59ed439b36d967f5194927d1fbccf29b99cc9f703fbb16d9d5514a44d6cd68deeaec03ef88875578360a792b	\N	\N	\N	\N	\N	\\xf3ad3c077a9820fbd8bb8e62f2cca667
1	30	\\x000000001e1ec5fd12b9f46ea37fa48a	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f8a480a7272094570807a8a3f552e1599dd5b4fb1a03df9cceccefbf44f1a8fcdf3f644e06f245b027a3da6cf54b24e379179fbb316179b6e8eff9e1762277ecf19de884ea4ea63c3b8d00b	\N	\N	\N	\N	\N	\\x68ce46be4ea8081da1a15d2a7e25d319
1	31	\\x000000001f4e712823bccf33cbe8d7e0	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f348a009be09f9ea8f810d6ddc95bf0e2c9e80443fa6123f8c7dd960b0d90fe6aafd35b57ee30499eae06da5500a7f8ca5ff126c9861664bce3a3685c802aaf79024d8c409ebd491bce28a6	\N	\N	\N	\N	\N	\\x362eb3c3d2938aa1051bf53edeb2488a
1	32	\\x00000000209842ed4b8db65aadc30c50	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fdf280cd427b9da0c9bd567b96bff8cfa485e3213d6f4b803558bb1975c25d9f6207aa1b40ba5140822c6692429e8871ba954ef935ff6f5323f3dcf9095efb7eea5a0b4c6abcfd0794bfe62	\N	\N	\N	\N	\N	\\xd76c8c3ae2e41fbf31d198e3a907c62b
1	33	\\x00000000213766d7fc80c93c8c389d26	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f36456ec8ea6f5f454ecf36f4dd7e819c0aa20fd8534bf71244baf676e33b33164b48290d94b108be785510fd2551c2346596dff0cbde77ced56ddc0d7532598dc610f3779299110c59902d	\N	\N	\N	\N	\N	\\x7a811eff515d8b43716a0778f30260b4
1	34	\\x000000002203018501a4b62b72c2d1e5	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fb76b0bd0de10e0f0e996f86c6b47daa95878b9a7ce032aea7f331d10f0e40f30b3f7623651fd5469527e51842602be5199fa59431ac8819183b453d520d041cc793127f4a4338f2f131cd3	\N	\N	\N	\N	\N	\\x20b77e9fa2d34752a84c62a78506bdd7
1	35	\\x000000002309f100d97ed8ba2cd8beca	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597f3277aa2be8ef6de95295b2d0ec263a3632e213326907459966fe274bc950cc4a795a0bd9012046ee0798ded14771c7b19dd23120471f1c22cd60d8646f995b2647ae8f6c25cf037f122cd4	\N	\N	\N	\N	\N	\\xdbf3c4a21c5a23b7cf2ffd4829d9a517
1	36	\\x000000002426efdc2b1dccb9f655d84d	1	person	accepted	\N	1893672000000000	1901448000000000	1898856000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fc09be98030e62cbe5c7ec451845813df96913a1706b3d6de739861eda07912965ce5dc38763cde604a1a8c1034e754f0a795ad37bfb028ccb61f851e53ef56c2e57fbc8ed14f8e07b9e051bf9cd5230c90	\N	\N	\N	\N	\N	\\xccfca655960a0e6a6956210b4b632069
1	38	\\x000000002426efdc2b1dccb9f655d84d	2	person	accepted	\N	1893672000000000	1898856000000000	1898856000000000	\\x000000000be5288043a365d07fde597f	helper	\N	\\x01000000000be5288043a365d07fde597fd4130f07c12ddbf724082e1b4735513dc017aed4f06d0fd449e904322a5f3ee7a43a76ffe1b96999e2b9b3ae00c1251946ac2afc2e2302beeed6e95dd389e5c6b4d6ebe57f1b4f558f639a0185c30d73a151e4e7d8be74bf385d5a2deb5273d7e7979ed86b	\N	\N	\N	\N	\N	\\xfdbe26b5a888adce1225b344cbc644ef
1	42	\\x000000002ad65563c38f5c0ee6b4dbfb	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000e99a92e12ea3a25b46f5c7b	helper	\N	\\x01000000000e99a92e12ea3a25b46f5c7b12f5006575fb8c89a7c2de75dda929722202528d5a1e29755cb93260c60b4dd7f8bc48cf1d6b74c794090e47382de8942cb9254b68b00807189582b77e0fe4d8a5dfc66db367638c6831da5d2b5ac81f836341c2	\N	\N	\N	\N	\N	\\xf75470cc1067ad3ab528f248ec937f64
1	44	\\x000000002c9422fcb79a7eb81888db2c	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000101318a9ebe8df9bcfc7ff76	helper	\\x56773899072bc5602f481118e4da0bc7	\\x0100000000101318a9ebe8df9bcfc7ff7624b80bcb52f2b50d5c948c8d2324420f03cd8af1766687b8b6c3f3a327c6b2b190214e00aa1e5afcdd7a31bdac1be494f83381f3a99971817ee7c47dbf6a03b491596f549e05ca9f610370fffd5c5f	\N	\N	\N	\N	\N	\\x8af797815808427f421a4d99e3d15857
1	51	\\x0000000033cfa25c9972e3444731ed4c	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000117a05f2d8da2b9d546782b3	helper	\N	\\x0100000000117a05f2d8da2b9d546782b352d1534f3aacd92f844fe2e3b13e0ff62611f4216840236b3b41e4539db4ad9654dc5d13fc2a8b4eec1ad7f555827a70b575712d2a0dbf49a4d016bd40db217c50bf31a0845ea84d237bc12e7edbc265ed0dbfa3	\N	\N	\N	\N	\N	\\xcf97133d8b89d6b3dab37471708d0568
1	52	\\x0000000034408063fcd5cfd15a0b47cb	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x0000000012f0a35ba005c20aa4d3a61d	\N	\N	\\x010000000012f0a35ba005c20aa4d3a61d555d8c02ecab48297ea4542796bc3b2ec2c1ff76b94905a710c4b9db7e9831273d02e9f49b077a6de1cc4065d12089146dcad336bbda104836b7a9595748d6c6b247f76e146eda4ff793a5bb1e772cd89c6036368b60442bf7ae3254b554b1f7c8ecce35732c	\N	\N	\N	\N	\N	\\xf7ca29315d9f7f1d15cdb67397fc6226
1	71	\\x0000000047add75583a3a1e328ff33ba	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000015f228e3a32c1419db127177	helper	\N	\\x010000000015f228e3a32c1419db127177f61f0d25dec30d21685111a5b88d5755497d06a34755407aa3a919431de35226d23aad51a4e476d2af5bda8390965cc7fea52e680394630b77d748fa73c1bb121f57d46224ba5103e04f50aa61212a82b7f0fca2201a8ce15967beeb25b10d09b746644e64cf8de799960f2922f78b5fe0ed61a767d6307dc84e011884957e5e98a34aa91ebe	\N	\N	\N	\N	\N	\\xaf2030558efe7bb88c8afb7f77bf2848
1	84	\\x0000000054c4cd523590c6ac95cf9521	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681eb049e093683f892529e4f6ac69694f797cb1b77d516741b146b055f740450e4c16a5c1b748653ffe456918205422a95fda46bc05e3d6beaa5541169a12765c4e97299fb8b40cd31e549709	\N	\N	\N	\N	\N	\\x9550ee98fde7bd30f531751a4b1e2001
1	85	\\x000000005551996b09c0d68ec3257d7e	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e382c1ecc0c2b8862b56e372a91aeef3df1f056b06d129819a0eba64a4ad896aada4eba3bf21d339ddbebebcd16f734be21dfb17b378d73ce7fa827b52825a4c924f7caecc7bf417733287b	\N	\N	\N	\N	\N	\\xc41eb7fb0ac0e7778629aea16341ecfb
1	86	\\x0000000056555f79f2c3ff336baceeac	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681ed8a69bc6bba5a4571173fd1d628d730445527cadb024f32c950c36a310138ba92c76ca369ba69395b8c67c9e645b6baa3ba93207e57b937ea3cdd8d77e63f0088afe5c8b3e36b48503c184	\N	\N	\N	\N	\N	\\xb6e5207c3c2a6cf084acee0d96adabce
1	87	\\x0000000057102c897a26c62d450759af	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e38bc846fc88de9069d1d9b89539639dd3523d08bdab0d1119f93a6dbe0d659e57461be1ca81f38e1c94a2fb2d109736d152720186429ef3639780c9c281c79ccfab8d9ebe5d672fcf4d415	\N	\N	\N	\N	\N	\\x45bea5df92214377f5473b25cac6037b
1	88	\\x000000005822c92c83f44f4ef8893822	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e8154af0120902f1de0f615f99568d375237df4c50ae1d5ba90a4f01f29c442a07828d6e77a3ea0c347ceb39e6b1203c7b70a80de80c2a5ac4fdff8121f75ad8280fa0e4f6ceb5462b26217	\N	\N	\N	\N	\N	\\x63d84c148248aeb39403c95d79a6cf02
1	89	\\x00000000596d91c63a12bcd3fe9b6f92	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e21a9a0ba42168578ff2b268e39a53d369b3bbde8f8d0e19e17ca7424e107a1039d201f6a49aa1a0dabfe4cce8d7538ccb962bd76ab98e8b58d687c639072d8c2801203498253769e99c493	\N	\N	\N	\N	\N	\\x86be9c6245b146faf7ea824b41674bf0
1	90	\\x000000005ad4af4924d3f56877e1bd5c	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681eaa30a79fe9e5a5e592980fcf4b93e7a156c9b7d8ccf7c3d937fb0b930d4792cf096ddf66a0a129a0bd882344bf2480832f2bde85f164117c8663d27f17dac329862538b2fca33cc078968b	\N	\N	\N	\N	\N	\\x944d0803795684e30cde0285d8217ff1
1	91	\\x000000005bdd43b68ee325aeef791057	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e01fdb5927f960329e18308eb262dba25caba8ec3b9ceca566818380616a6797aaab1bb783710c97bce7d7fd15b6a469760d9b114147936aa1635be7eadfb464b257636621157eb3509182e	\N	\N	\N	\N	\N	\\xd64fda330c68c97217e65c51df7e29a3
1	92	\\x000000005cc9907a5735e642a283f730	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681ebd541b9cefb10b57874205e5e536a77cd02cbe0c69fc4f9577f1c841af239769b1e2a7c43eadf5b19e03b080d817c5a36abfeb337756040e5dbd62939210d8f455e09c00d15a0841d56125	\N	\N	\N	\N	\N	\\x202605f0ff6f7a4ccedb36f580309e0f
1	93	\\x000000005d97b75a68362766a4214885	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681ea80e14cbdef8798b5a77b79dc97ccd1ecc4d33b81864fdc0ac8db09d328a29eeba3cc584d575edaa71b0d2249241891104fc70906df3627b500bdbf66be3d2ca01ad82d57981026ebd2a0b	\N	\N	\N	\N	\N	\\x990ca06278e35a5fcd5ca73c3edceba2
1	94	\\x000000005e9c95804cfe47070daa142d	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e01612ecd3b92808432a04db164725a1a70f70a09cb6df286b7a0c952c3ceb159051f2399a20a592f60c3b10dda6613969d18083c46a3b7d84ef497d22a6fbd34931444ea5eb2cfd14e6664	\N	\N	\N	\N	\N	\\xeaa1d055aefacbcc46601a3f9608b9aa
1	95	\\x000000005fa92f8f35e271cf8100c108	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e2e55e43b4b514d57b46110da5480cfc70ebcf3a8901bbdad3a6017cb5e8e6091b929c0ace406f141d561aa2b5b0cefbd7709a4e0cdd869b431c786df8b6989147faa8c0ce9f3c32b8aa00a	\N	\N	\N	\N	\N	\\x664a6807b1b8690840eb258e3789b064
1	96	\\x00000000605d30ff9b8167e2756c8091	1	person	accepted	\N	1893672000000000	1901448000000000	1898856000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681ea1f9e2e991f421f52b71d254e73fa9948aae53c7896493bde14ee1d3f54c701138b25191dea3c2e3b3d003d00e29fbad8cf6d794e3854fcb6cb43525d68eb3377b377f9a74082e5b019675ea616ec4d866	\N	\N	\N	\N	\N	\\x77c64c6c6cb4b425db4ed540d70052bf
1	98	\\x00000000605d30ff9b8167e2756c8091	2	person	accepted	\N	1893672000000000	1898856000000000	1898856000000000	\\x0000000018336e79713f6ef50872681e	helper	\N	\\x010000000018336e79713f6ef50872681e36136997d0182adbb6640c25ca98d6e9f5490495111a88539565cb5ffe523ebffd763fc36f482afecbac721116d4c8b1ade8dde6fd59e3f8cdfe14aa02aee6f95fde6dfee45d7b8c39e0a7ceea64b2447a0523a9e978ecd3dd3284dd9ca83c07abc361a93f	\N	\N	\N	\N	\N	\\x36a3dc32728ffb74d9c8195f40915501
1	102	\\x00000000664173c2ac37c1caed8cccc8	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001beed168e990cb3e831c8202	helper	\N	\\x01000000001beed168e990cb3e831c8202832ad64be8ab9488dc24986bc84fd0d6a2a2f39e129eba1214b1b8f31f05ea1dbd3b5eab29c56284c95a1d56bbff42a36d1f96cb1aafcf54ad4379491650447a9f781f924d182184942c7523c7a6e1f9048fb08c	\N	\N	\N	\N	\N	\\x31766dd0a1c7ef0c100692485a571239
1	104	\\x00000000689b78f66822b55e49b99055	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001d73ac427da5faea78cb15f9	helper	\\x8003d12418e218659525cc12945e8816	\\x01000000001d73ac427da5faea78cb15f9e5fab9898309efeee96ac23a16b80e772f6a48569ce32037f0b9385e03ab6670b35e5bb61b69a2bf79a013a834c2bede744da1cc078ec625a9a8d49a719196833668bb65b4730362e42eb83cef3354	\N	\N	\N	\N	\N	\\x7382535cbfc486a27eee9d94397753e8
1	111	\\x000000006f5ebb47cb7a1a99387573fb	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001e4d6b7f9e11d0880cdcd29d	helper	\N	\\x01000000001e4d6b7f9e11d0880cdcd29df332931dbe7682a24e4762cc67e5a163da0d1974e2cfd784dee1fd822cf18374e33ae626b962bb2f2eeb1d961617750af1944890cf6b048ac7b634667c99069eb5f27552d50e4fbc221f65ff76b58307d54d6875	\N	\N	\N	\N	\N	\\xa438a43520857e76fb487ee3f990d15e
1	112	\\x0000000070702125a171b7b3a6a09ae3	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x000000001fc01592408d4200717bde73	\N	\N	\\x01000000001fc01592408d4200717bde7336179240db9ea61cd74450cdb80766e299c5a6b85c450906653e898953e683c7b626b099f7dfd3c5a048ec5fbc21961c3667598ae7266f53acb799d7f4213d89f0833daf69df8f3d3a062945f0e81b2e6dcce3b022bf7660da3273aef6998803486d50176edb	\N	\N	\N	\N	\N	\\x26c4a20df3ed21a0f89ea36cadfc3cdb
1	136	\\x000000008870a492d595bce5ee031522	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000244ea490dfb7151f4762592b	helper	\N	\\x0100000000244ea490dfb7151f4762592b4a8de26af215789aa9b554942b4d01158a2384afb7de22b7615dd05c5b031c8fe6ff15f3d06aa59d23f4624e64ca2f4f6f3aee526e50dfd4adcb5cb780443fb6a966cc263ce2d0b29161ae6a30eb8e886b53e229d18606271cd898aef9caada7	\N	\N	\N	\N	\N	\\x0710ceb3f160dfc96a6f31a530eb4de1
1	139	\\x000000008b2fe06f49c41c16cd37287a	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000026a8f98f826c82d46504b961	helper	\N	\\x010000000026a8f98f826c82d46504b961475a6d17d7e28520dcebcbf157df8befc32e5e94d843791e88a71d02e4f230f9e52cdc8f11696aa7768dca81481923f3a014f4479f8fa1d61f4981ed686692dee6d91b8abc252c00a8670fe8193fc947970d28e4a257da090a63c1007466942468	\N	\N	\N	\N	\N	\\xb5dea51cb5ed941107dbf0e716edb6ab
1	142	\\x000000008e95366ab61b532962459c2b	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000002805b7ebe39b06ac5aa0009b	helper	\N	\\x01000000002805b7ebe39b06ac5aa0009b8f27ecc0adef6b46ef21203a8945cf7f34e8360b9be9145e4e99ff5739c52d5c4a0bbc36a30ec73c3dac7f578b200f35747d62cae70be90ede963cc5a63128d1b21b5106c0ba95e0c574ac7d8906163c25b7a30db15879b98f8355ff83c01f6515	\N	\N	\N	\N	\N	\\xe0a0a5a4dd9b4ebe73d48eb3ebb54710
1	162	\\x00000000a265ce452051756cf54c9992	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000003672ce7e4015196f180112db	helper	\N	\\x01000000003672ce7e4015196f180112dbbb7f9297010ff673fa13e4c8721887fe95b27ab142df94e291d7b0a1afd235fdb9120c27e1dec13aaba831c4b3f38fe02c21c7c27c0f55857699095098b53f00f46176c028cccd313740ac3d2237fe945f0376eaaeae8d8025	\N	\N	\N	\N	\N	\\x707fbdc65582bd83b8c4cfa6ae271763
1	165	\\x00000000a57c2ed5690261121e8a2648	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000383cba37c4cf8cc1f2729662	helper	\N	\\x0100000000383cba37c4cf8cc1f2729662b289ad1cb6bf7ca75fb6e737352988a7278cdd08542b0ef7fed3d9b3cff9f2b1a00eb776623eeb7bee3c72a52a4d8f9fb74be80ea69ee45181b258476aa20bfad97227e4364e42f9c880dbf421728b013cc268c0c42bd83037b051811b152e93	\N	\N	\N	\N	\N	\\x000580460d9ae64aab5ae1a5e7ff8274
1	168	\\x809d5fb9c577acab116ee24edebed06a	2	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000003946e633d5ba5ad359922a41	helper	\N	\\x01000000003946e633d5ba5ad359922a414b96b227fe16248e14e4d759c730f96ae481934cdaabfd19f7001204407b85d9bd736afbcef34d45120bf8ed1aaffea844f63501bfddaad7f292f5ffe1e8d59209700bf5e88727c774870e91772c3e5dc3a3fc410ffede2755c2604a0f1384bb	\N	\N	\N	\N	\N	\\x2ae5bf8a23fde2f26d1311fd33c7e9b3
1	174	\\x00000000999ff97773bcb33160a2a4b6	2	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000030e84f82b75c8e4f80ecac0b	helper	\N	\\x010000000030e84f82b75c8e4f80ecac0b363ffeb99774114f75276c371986fbaf1162a9ae2242151ff14b315aaf52ebecd97efe79cf730bb4bea695cf6de9307e4824fffa7f4080cb62dc5b3bb8d7540887342519d71dc8425e5c18d0d4c4baade815e1	\N	\N	\N	\N	\N	\\x7f8c8c4a4d41a01d433139831c7412ff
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
