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
CREATE TABLE keepfor.attachments (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    conversation bytea NOT NULL,
    size bigint NOT NULL,
    attached_at bigint NOT NULL,
    deleted bigint NOT NULL,
    name bytea NOT NULL
);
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
    hash bytea NOT NULL
);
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
CREATE TABLE keepfor.boards (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    name bytea NOT NULL,
    note bytea NOT NULL
);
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
CREATE TABLE keepfor.contents (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    blob bytea NOT NULL
);
CREATE TABLE keepfor.contests (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    id bytea NOT NULL,
    at bigint NOT NULL,
    words bytea NOT NULL
);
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
    heading bytea NOT NULL
);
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
CREATE TABLE keepfor.erased_subjects (
    tenant bigint NOT NULL,
    hash bytea NOT NULL,
    erasure bytea NOT NULL
);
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
    due bigint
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
    name bytea
);
CREATE TABLE keepfor.held_copies (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    blob bytea NOT NULL
);
CREATE TABLE keepfor.holds (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    live bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    placed_at bigint NOT NULL,
    released_at bigint,
    reason bytea
);
CREATE TABLE keepfor.host_references (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    hash bytea NOT NULL,
    reference bytea NOT NULL
);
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
    facts bytea
);
CREATE TABLE keepfor.keys (
    tenant bigint NOT NULL,
    slot bigint NOT NULL,
    id bytea NOT NULL,
    wrapped bytea NOT NULL
);
CREATE TABLE keepfor.ledger_lines (
    tenant bigint NOT NULL,
    seq bigint NOT NULL,
    id bytea NOT NULL,
    entry bytea NOT NULL
);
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
    body bytea NOT NULL
);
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
CREATE TABLE keepfor.policy_stamps (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    stamp bytea NOT NULL
);
CREATE TABLE keepfor.record_subjects (
    tenant bigint NOT NULL,
    subject bytea NOT NULL,
    record bytea NOT NULL,
    first bigint NOT NULL
);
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
    personal bigint NOT NULL
);
CREATE TABLE keepfor.resource_versions (
    tenant bigint NOT NULL,
    resource bytea NOT NULL,
    number bigint NOT NULL,
    content bytea NOT NULL,
    size bigint NOT NULL,
    saved_at bigint NOT NULL,
    tree bytea,
    agent text COLLATE pg_catalog."C",
    details bytea NOT NULL
);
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
    name bytea NOT NULL
);
CREATE TABLE keepfor.restrictions (
    tenant bigint NOT NULL,
    hash bytea NOT NULL,
    id bytea NOT NULL,
    purpose text COLLATE pg_catalog."C",
    placed_at bigint NOT NULL,
    lifted_at bigint,
    reason bytea
);
CREATE TABLE keepfor.steps (
    tenant bigint NOT NULL,
    tree bytea NOT NULL,
    job bytea NOT NULL,
    seq bigint NOT NULL,
    deed bytea NOT NULL
);
CREATE TABLE keepfor.store (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    format bigint NOT NULL,
    uid bytea NOT NULL,
    wrapped_key bytea NOT NULL
);
CREATE TABLE keepfor.subjects (
    tenant bigint NOT NULL,
    id bytea NOT NULL,
    hash bytea NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    circle bytea NOT NULL,
    identifier bytea,
    erasure bytea,
    erased_at_seq bigint
);
CREATE TABLE keepfor.sweeps (
    tenant bigint NOT NULL,
    id bigint NOT NULL,
    trusted_at bigint NOT NULL,
    leased_to bytea,
    leased_until bigint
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
    tree bytea NOT NULL
);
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
    due bigint
);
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
    body bytea
);
COPY keepfor._format (version) FROM stdin;
1
\.
COPY keepfor._locks (tenant) FROM stdin;
0
1
2
\.
COPY keepfor.attachments (tenant, id, conversation, size, attached_at, deleted, name) FROM stdin;
1	\\x00000000148d52cf3c9935260166e9d4	\\x000000001324cb3b25ea23b662452d58	24	1893672000000000	0	\\x010000000002521eecdc7e2b45eec6b0aa51f0f1b0527a2cd736b8fd094c5f8d4b1b66e42215f123707ab859632e0da8c816422f1be98b16f659662ea43fe5a6b8f3306725611971c842
1	\\x0000000034ec09d4174a6c9266c66cdd	\\x0000000033335ff9bc33adaeb1a75119	24	1893672000000000	0	\\x01000000000ea07530108776544d7812ea6654621eedc36eff8ef58e9bc4c0c158f2951b611ee81d748baa091580408bfaba1a51384a20aa93e94c7132df0c6fca968cff6509e09d52d6
\.
COPY keepfor.audit (tenant, seq, at, event, tree, job, agent, versions, detail, actor, personal, hash) FROM stdin;
1	2	1893499200000000	retention.audit	\N	\N	\N	\N	{"change":"00000000021c1754fbc9223e3bce71ea","direction":"loosens","target":null,"before":"forever","after":"1d"}	\\x01000000000159edc058d9b2ed716907057db20bd9927edfe12650f124a2a692744325d2a34596023fae621918118aa31460f681dbd53d	\\x01000000000159edc058d9b2ed716907050badd9c734590a879f45f917ef02042f5dea72ac5989d2a68458831c63287e4de1c8e517fb27b93d70f845ae6c1593d54138af	\\x6c980145b1334a6a2bd7bf2c81e0131ccd4716ac10045be90e20e5c2382d574c
1	3	1893672000000000	retention.audit	\N	\N	\N	\N	{"change":"000000000305d201cf4e629cc4b550d4","direction":"loosens","target":null,"before":"1d","after":"forever"}	\\x01000000000159edc058d9b2ed71690705eb067b1fd9e79a14701da20e58047329cadee1de3487af8c415253c3f4669d7e51bc8dd7746e	\\x01000000000159edc058d9b2ed71690705acf5268d6237ef24414ef89add5f5de1de2a07b8715695e361b9f3172b63c5a9a4d08fa05ebfda245e17bcea67deaa90ce5719	\\x11b7f3949e108be0bcbf26685c21cd1d1b90cb92b8789e7619e1b591513066e9
1	4	1893672000000000	members	\N	\N	\N	\N	{"change":"0000000004113d9818b202ebab2f03ee","direction":"tightens"}	\\x01000000000159edc058d9b2ed71690705fed0899b4e1f59c41e278159be56b4b52770acb58cfecef9bd6d882f224c931bcb65470528d2	\\x010000000002521eecdc7e2b45eec6b0aaf3d57fdf39796c3abba3d3ef6b9b4472c628d2e1f8df90a8ce32ca6a9bbec3f1b21e907dc078893921123c340076cc00a2bcdde064a62a2fbbe7ed66288d50570ea3d9c2830fe5e46e57d9b087c893b0c66b353ba99f1f73ef81d5f6d00139c2ead4ba01585840	\\x6f9fe69ac0f8bd99efee3602ba29e3e1af5d60652fbce46b4e1ee4f09ede066d
1	5	1893672000000000	members	\N	\N	\N	\N	{"change":"0000000005472f393b2f0efa5f31b2cd","direction":"tightens"}	\\x01000000000159edc058d9b2ed71690705dc870255ed5063953bb0daaf9dc67ce657f2192f2311819a0560fdd89d9308b56d938dcf6f36	\\x0100000000030b0892fa34e13a2c0fd489b487b2a995065b5c8d310ebc0f92ee97c8e35cdff37316f9d96c8fdee1c6e14c92c32bd7494eb48cfa046f5795d8bf77796c383f78412922b09c86e2bdce83370b857ea38f5a094215aa258a5acd874f9aa2959e71f60e358e848c38e4a24074f05d46487dbfec212c50c5e4	\\x3c5fe3bcb228243a7f772376bf3966c457f5039ffb8d71175d8ec6678291da1c
1	6	1893672000000000	governance.four_eyes	\N	\N	\N	\N	{"change":"0000000006925e265c1eb23c77a80d40","direction":"tightens","target":null,"before":false,"after":true}	\\x01000000000159edc058d9b2ed716907056b230a67bddadb9ff2fe64c30bfd4d666fe8b35e918cd96ab952269ece4bef540e4b88a11a0f	\\x01000000000159edc058d9b2ed71690705d3973f10c74437d15d9b1ced19bbafc3e4d69c86eb411c9bad407df0401210cf85752bdeec1e49c3ee77e01f4a75669c22a232	\\x61176b6ceb54ace24205c82f22a66c470df7297795547a16305fc2b65d0d7d59
1	7	1893672000000000	job.start	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xbe649990567ccbdd2e698f17440ac8dac051202e824d32563b336943b9a6bc98
1	8	1893672000000000	memory.write	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	\\x00000000089ca3442e596b9f1276517300000001	\N	\N	\N	\\x5be3c28bce25b05810cc431792db438ccfc4fe64a72df5636578619a58db0464
1	9	1893672000000000	memory.read	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	\\x00000000089ca3442e596b9f1276517300000001	\N	\N	\N	\\xb455bc6eaf6018b1898ea7370c6bfb669ac95947768483a49a386ae11dd93653
1	10	1893672000000000	job.attach	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	\N	{"table":"tickets"}	\N	\N	\\x47026788a0f0150cd47b135730bd75afa1ea6dbaf32a894f1152cc0b6325181d
1	11	1893672000000000	job.finish	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xf52ad11c0055e4cf95ae8e319ce29474b468164418c9bceab2e58ca1ab96d5a9
1	12	1893672000000000	job.start	\\x00000000068a4a6290dcff4054e7ffdd	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\xc3c53558aaaf9664a2f6270fcc20dc708078b982db25032f4dd8e21acd4e1af3
1	13	1893672000000000	job.step	\\x00000000068a4a6290dcff4054e7ffdd	\N	scorer	\N	\N	\N	\\x0100000000068a4a6290dcff4054e7ffddf5744494e062e55e153eac09084f9eb14f0a15329d4f8322e844495594b991a32e8a3cdeda6de64df2fccc7164fc7e7188078a671a986098d52698442561f4ad3f9aab5b1adcdf33f6033427fd995a6c1ec7ced40fb373c42428bd3a663f6e76a384aed2e4b4ad61f836f63498d50322ab296d5e48d52ae74c82f59cd56260654c2ea7c5cb8315cd9366ced8f29d8def348f4b853dd6e18105135821698caec266542bfd0b1e8163f5d02528b2e42ef7d791ec48816d640a6754ac1cd8	\\xfe6a9a421bd98c2981013eccc14ede2ba288672b2693f809eac9086b684d4b42
1	14	1893672000000000	job.finish	\\x00000000068a4a6290dcff4054e7ffdd	\N	scorer	\N	\N	\N	\\x0100000000068a4a6290dcff4054e7ffdd557341ea0d604487cf77c6fdc113a8f9fac4ee397eb5eb40f13bbb7ac7372195284979634455354534ad06c243c95a5e848d07855535	\\x58caa5a9c1cfbf9d8c670dc1d2bdf868b31867a1f450b70ef736f5b95c3d179c
1	15	1893672000000000	decision.contested	\\x00000000068a4a6290dcff4054e7ffdd	\N	scorer	\N	{"contest":"000000000f34d0413729ec4ce980510a"}	\\x01000000000159edc058d9b2ed71690705e722e84bc185d32cf05fa27476c7f491062b3916e15c47350ffdab22325bd7cf7e95456bfa0d	\N	\\xe03316940293253eaf4b91421566b70aa3d69d578cfd1003c87d36105b368b2a
1	16	1893672000000000	job.start	\\x0000000008607bcc54ef1a335864dde1	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\x8b60a192b01f351287133a7a65ef95dfbdb98d39f4811fe15067ed268d1fa83d
1	17	1893672000000000	job.finish	\\x0000000008607bcc54ef1a335864dde1	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\x595ae6cdfd9a63234871d893b4444e84287364d02f5609c24aadb5613ff8a95f
1	18	1893672000000000	retention.copy.store	\\x0000000008607bcc54ef1a335864dde1	\N	bookkeeper	\N	\N	\N	\N	\\xd07af5130946b6299d8f4231c1c0f463cebd7bba519b07599d11b9c4f23bdee5
1	19	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"000000001324cb3b25ea23b662452d58"}	\\x010000000002521eecdc7e2b45eec6b0aa1c07cc555cba87bb27cd2a3ca5202ede475d70dbb73a12db249dae42d237b7e578167c88b676626ac65670c1e7d3fa4d79	\N	\\xba9b2847fc5fa75c0ffe5f04fe1b0e7698a35807b91ae13cbce2173c2358aa0c
1	20	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"000000001324cb3b25ea23b662452d58"}	\\x010000000002521eecdc7e2b45eec6b0aa1844ca254478d9fda6e6dbacfedb2ce380b1dbf5e0a7798adcc2817b3b5cb88663fc2dd9d5125def663469328eaf14f55e	\N	\\x405cfbca0c9804387da01380f79109a6aa221812b6b8196a7a3bcea17972bf3c
1	21	1893672000000000	job.start	\\x000000000a395b18699ab51893d0832e	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x010000000002521eecdc7e2b45eec6b0aaa5fb51b203c05ea626aaac30a3cb67d58fe17f73237c2b4d0bbe2a483b882d85b0b1ddcad35558167e7877054013026591	\N	\\x4b9b2f57ff706f9077139ddecc2054e10e11728502dc7bcf37f2468935d5fe7b
1	22	1893672000000000	conversation.reply	\\x000000000a395b18699ab51893d0832e	\N	helper	\N	{"conversation":"000000001324cb3b25ea23b662452d58"}	\N	\N	\\xe7ad60ceb9f33e99d7d515b9640003082e7d0eaf560849d55ca6585e838c7f17
1	23	1893672000000000	file.put	\\x000000000a395b18699ab51893d0832e	\N	helper	\N	{"size":18}	\N	\N	\\xc22b55bc1eca0b49e0aed8d78d088a4d439899cc899faee76f337e15d34f456f
1	24	1893672000000000	memory.write	\\x000000000a395b18699ab51893d0832e	\N	helper	\\x0000000018b689b371309fdd452f17be00000001	\N	\N	\N	\\xefe09fad3995a831ffbc99cf51fea4c01d71afb4423a16c369598645ecbce481
1	25	1893672000000000	memory.write	\N	\N	\N	\\x000000001944ef726c854a95ee466b9f00000001	\N	\\x010000000002521eecdc7e2b45eec6b0aac1028d0ed8697e076b3fd36caf4a8ffcbad89883329240c91c6a7f761cb9f3a0d01c333fc7c4f1a83812cbdde8546967d0	\N	\\xd3fee087deaea923df35ac02a30053a34bcc68fccb7c01549b7cbf1b4b0b7040
1	26	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"000000001a9453116ff89e24650a2f38","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x010000000002521eecdc7e2b45eec6b0aa83114e02289c4f20a6abe5c1e6ff4bc8d1433073b3c12c561366c7517d1157c9ff10c0286787165dff0198ed6f1b866d3d	\N	\\x3bbd0ad0353f7e48d7f67d2ea947a179822b2773516db321760793442ea8d857
1	27	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"000000001a9453116ff89e24650a2f38","kind":"prompt","version":1}	\\x010000000002521eecdc7e2b45eec6b0aa71dc25c0b245243f338291ed63642683768c40b6740717560cc26d47a9706406a9e8c9f6c29b3462ece74eb5856f592378	\N	\\xc81c7bf2a6b7848819aa4320c1bc1242dfcf4194fd242f121ecb0e51cfc2526f
1	28	1893672000000000	job.finish	\\x000000000a395b18699ab51893d0832e	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xbb04f9b7343bc3019390964b5cd487226d8de8625b3ead9b6d9b7ac9c3593f16
1	29	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x01000000000159edc058d9b2ed71690705cb734180a674c847adf9f1e50fcc1ce8d35c0414442cc75f299b9f8b4c442539b8a1a4287382	\\x010000000002521eecdc7e2b45eec6b0aa40618d59e33b0e56162cf668c1e00b6350cc1ab2cf04ba4a9af7b12398317f80a1f27e9947d1834cbbea661bbfe5a1f10947175d3c59b5	\\xd3dd1afec88b6c9545b08f9ccd15f9d34b1047748cbef18f6413ce0a34890597
1	30	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing"}	\\x01000000000159edc058d9b2ed7169070573ad36539475387371824e96651bcd5204e9b2d489e07faab32e57f2ad234a4d8d858f9549ef	\\x010000000002521eecdc7e2b45eec6b0aa5b37a9fa3e2b638cefee89bd28bb8993d7bd5d8de0dbdaf53eca93e242448f703e55c34aa1690a5ee0e0a488a99e9d31f27b2c05d94a99	\\x23e6fa4d85419a7f89ee4acec47fcfd55c0899ebd4ab70822412272c0b02f7bc
1	31	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x01000000000159edc058d9b2ed716907058fe123313bdb97ab856ce49da3e8cdb7dfc25b9b095674edbcda9e9d96454ddfb2c5c63e396b	\N	\\x978ba7c02611fe3112b9f50b06494d2953579f0765ffdc38fd25d7ea92cf788c
1	32	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000002071388ce0ffbcbac956f415","target":"subject","agent":null,"job":null}	\\x01000000000159edc058d9b2ed716907059ed8c67d516ecce26b79e0ccbd6b7b85cdfec43890a39a790677635239785093b0b7b8555342	\\x010000000002521eecdc7e2b45eec6b0aaf10829979c4df1f3a3a58a0273c09deb8eaac1c8f576153a5b1d13aa743b93b8101a0888054909b8617d3567210b14411bb437249ab983	\\x894260bc6ebba7e5e62ba0f9ae52d8ceb909ff39983e401061879536c6c000f6
1	33	1893672000000000	change.request	\N	\N	\N	\N	{"change":"0000000021f6b48058ee9e65cfde3dd9","kind":"hold.release"}	\\x01000000000159edc058d9b2ed71690705b9f8e941dacb208e11decb19d8d2037cd9b12dba38fcb676582713c6f592a0347c8a16c02819	\\x010000000002521eecdc7e2b45eec6b0aa8f81d9c7a45d83e24b1e118713b346744dc98c8ce2e1fd6e2f80fd1f06b81a5b376e90ff8bd98549f7d4a0f6695b54f9798dc405a91f8c	\\x7eff272c80bdf2c2e9d11c209eec85bb939b98843197b81ff04c167718eae0e9
1	34	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"0000000021f6b48058ee9e65cfde3dd9","kind":"hold.release"}	\\x01000000000dec53b91fc87efad3f82e7bde60afd39db6718fe730588ab371416438193f3240ec08bb244ccc73c33e976d8fe93eb2b445	\\x010000000002521eecdc7e2b45eec6b0aaed8cede3092a651f7e9962ee9544499a2de73fdb16397b5c57a07367d59dec172f3174d4f345eed533dd9711ac64a0eef7a02ac942b1a7	\\x70ef52116632a2049bbbcc80a0ea3bdac022565e5293166832f9ba8d4154d869
1	35	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000002071388ce0ffbcbac956f415","target":"subject","agent":null,"job":null,"change":"0000000021f6b48058ee9e65cfde3dd9"}	\\x01000000000dec53b91fc87efad3f82e7b7246ebce356c5ac58ec620a055c97155f20967b848888bf52f2abe9dd076589df41b47a460f9	\\x010000000002521eecdc7e2b45eec6b0aae1bdc844f8a43b114ff4969f2f5be411b41f553ea4c69c2f7fb510da3871ea036fd2431a875fd3092fb70262317657a246d52d2a485a58	\\x3f006c174218454f2daaba3503826031035a91a7e423075456ead16cbcaf1422
1	36	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000002494c54cfa9cfdb0f0ad1776","kind":"subject.erase"}	\\x01000000000159edc058d9b2ed716907052617d5fbec4ad1cb28f253cab20f76fb3d29b428030d957314f8fe539f2af9a8ea3c6230fcfc	\\x010000000002521eecdc7e2b45eec6b0aa8e6b69fcc66977eb51cd7783b13b641dee5653fa0debf7dcf456ffa15438af1767ddc80e370158c65b9711ceafd3757a815ec62be30b80	\\xf500889e4df8e877690a8cd35601948fa38378cf89f7fd582445eea197e3645b
1	37	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"000000002494c54cfa9cfdb0f0ad1776","kind":"subject.erase"}	\\x01000000000dec53b91fc87efad3f82e7b89cd26baca0484ece82e3bc4815eb994e9763da3d1faf5752776217c5deeab111d4adb08e721	\\x010000000002521eecdc7e2b45eec6b0aa67a590eb70d89a7ae6535c58709ada1075ae7c500c7d3f747565c473c718733b429d4cf55c7844089ba3e15bb659c36b3831c26605a907	\\x4ddd28d879ce49e16c76a2d6d2ee92255fa79102ebc77eea7611f5bfdbaaa76f
1	38	1893672000000000	members	\N	\N	\N	\N	{"change":"00000000262cf220133243e0ce83f937","direction":"tightens"}	\\x01000000000159edc058d9b2ed71690705e285a7b86999451775413e662dbc77d0906c3f871371ef9d1205b2bcaf2d086eb2e0a703c48c	\\x01000000000ea07530108776544d7812ea418f3cdb362a263ca38af125a25163693fcaa7767ac07bec097404f6e4cbb324c9be21cedffcc33d587e2103ee55d14839886d441da8223afed1c829da3a5325747e28d8cf340b82816766b9097e708af7a85981813534a1423c5ff38ec604d505410d66fa8a6150a5	\\xeae48eefc06cfaff73d3cb00fd070b160fcd154418979b5ddec97285b62ebc8d
1	39	1893672000000000	job.start	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x4977b3307b3207d2d6250aefccfed8e1b325fc0105c484892449726c3f7f6697
1	40	1893672000000000	memory.write	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	\\x0000000028dd0951c75c022ff3114f7000000001	\N	\N	\N	\\xb2244a6ea43f299ccbef2bc280a4bc7c495f562a6fd3049da838f0e327b8200b
1	41	1893672000000000	memory.read	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	\\x0000000028dd0951c75c022ff3114f7000000001	\N	\N	\N	\\x8110b856ece9696130414a4635095655b8eea3d7d594fba9382142d136e7efa2
1	42	1893672000000000	job.attach	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	\N	{"table":"tickets"}	\N	\N	\\xf71815cff3778f90cff1e75f37f57507b3ef8a43741a9fcbb8458383a9d3a6e8
1	43	1893672000000000	job.finish	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xdaa7634155bb2775a9fdd98070df5dd77ae611c8ee1983cffdb97e9747bdea5f
1	44	1893672000000000	job.start	\\x000000001050dbef6a0f3cca754b4b69	\N	scorer	\N	{"purpose":"credit","trigger":"api","parent":null}	\N	\N	\\x5f549102a27f2b8d421df36021f9983f75e5fcc95f31637e53264b0f09077249
1	45	1893672000000000	job.step	\\x000000001050dbef6a0f3cca754b4b69	\N	scorer	\N	\N	\N	\\x01000000001050dbef6a0f3cca754b4b6969014e880ad1f0ffc164a33eeec07424108bb88358da2cdeba4056db4f069d2b5f455bea336b88ea6e475d5a38a045e632056408a218baa219d6701d1ff09df4a5607487780807b94e2e20eaa0c1086f2005d56e3a47715d29c7a087121039873d758741ee1e73647298afc9d2e32ed9d7e90665288c03800d32ff908b4b38a093dc1051a42ed2250d97f19686153c2455765a4a12aedbbd4ab7537da978c80a6c41722d43c8ba6a9974a1b43e53dc0a4c112b87635cf0f43dd6a12996	\\xdb70dba152cadd6b894e91de6db0c34a8c813a150e2675e8d53d8b9d46d199cc
1	46	1893672000000000	job.finish	\\x000000001050dbef6a0f3cca754b4b69	\N	scorer	\N	\N	\N	\\x01000000001050dbef6a0f3cca754b4b69effb26f266ff4a3b166445bd2fb8172480e2380dd4b61ff262ea09a3a41ca4297ff05ac268902c1ba6498f89b6e80aef975b95b7efb8	\\xd51361aa67ecfabd85737238956a03b4812d75f7fdd7c3dbfbd20cb2cf0da781
1	47	1893672000000000	decision.contested	\\x000000001050dbef6a0f3cca754b4b69	\N	scorer	\N	{"contest":"000000002f691370b1a81e856085c984"}	\\x01000000000159edc058d9b2ed7169070530a31366cc867a34c968e2c7308d27e5ad37c258ca59a4f1edacfe66c5f2ac6dca6245d19ac4	\N	\\xd21ac820e96fe4bb34fe45c5478072373891cdd42473f306d5ca0f051e3ae7a5
1	48	1893672000000000	job.start	\\x000000001181893e74b3b3717f7ff853	\N	bookkeeper	\N	{"purpose":"billing","trigger":"api","parent":null}	\N	\N	\\x9aa0660b8757a8cd9f90465f63c05f1c812f268dfdba2e695a7b226f9919126f
1	49	1893672000000000	job.finish	\\x000000001181893e74b3b3717f7ff853	\N	bookkeeper	\N	{"outcome":"completed"}	\N	\N	\\xfb45e18d65a1ffedb036428ec19bd973ae0ace5ea6a03401ba04e4110594a07c
1	50	1893672000000000	retention.copy.store	\\x000000001181893e74b3b3717f7ff853	\N	bookkeeper	\N	\N	\N	\N	\\x2a537140a242cc00f6f94017608c1f0b13015e8617a61b5af13a909b592ff550
1	51	1893672000000000	conversation.create	\N	\N	\N	\N	{"conversation":"0000000033335ff9bc33adaeb1a75119"}	\\x01000000000ea07530108776544d7812ea917f21310c0b273137bef00e9214518cfffbbbe1ffa548ad8c4ee20c2bea614e15b1d5a4a0de4ad8437051abf0c79064c53b21	\N	\\x164e92e12d012bda04e64f8e6c80fe17a078c4c216146c308e1b27de3468a13c
1	52	1893672000000000	conversation.attach	\N	\N	\N	\N	{"conversation":"0000000033335ff9bc33adaeb1a75119"}	\\x01000000000ea07530108776544d7812eae97b14981bda72fc5a3faf50272575afcb7136b72570dbbae2abd4472b9e15ebb081db1321a79cde486432f7c700c77eae4a23	\N	\\xf44c429ad119da4067e9d9e911ff036b27dd2e0a83a01bfa7619516872dc4cbc
1	53	1893672000000000	job.start	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	\N	{"purpose":"support","trigger":"chat","parent":null}	\\x01000000000ea07530108776544d7812eaa6597729e35a2e76668692da651517d191417641a790c079b1460bbd64aea684dd5da6c211464a011050cb22a29c662d713f98	\N	\\xc4bf2073c8f9cbe65f66a0fd3020936fef72499b301250dd272a60f0389c5abc
1	54	1893672000000000	conversation.reply	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	\N	{"conversation":"0000000033335ff9bc33adaeb1a75119"}	\N	\N	\\x2693d9f310c71876312f44fd3494e488309ddee1bfc11225419cc116af971496
1	55	1893672000000000	file.put	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	\N	{"size":18}	\N	\N	\\x651daab6e91d74ea35ed0685b94538dcf162e5a0f9c7d60097e82678ee4ddbc9
1	56	1893672000000000	memory.write	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	\\x00000000388ca9c892a0a8a126eb6a9400000001	\N	\N	\N	\\x95ba6c54abc48b75e322786b87db00fbf2a2a5b7ad0d60b625c70ab87323a4e7
1	57	1893672000000000	memory.write	\N	\N	\N	\\x00000000391b25bed98cec3112f82fbb00000001	\N	\\x01000000000ea07530108776544d7812eaa2ec9eb9892cf60e85e177d358b8323f028a44aa54785b7cfe97d40feac87334af08e9b638659f89dca8cb2a0a786a6a81cf69	\N	\\xbfb80b4040d8a45e8a0c56de33cf25e35be27358acb31d3c48259eb5115327cb
1	58	1893672000000000	resource.create	\N	\N	\N	\N	{"resource":"000000003ad8027b0e68fc0e429d1157","kind":"prompt","readers":{"everyone":false,"groups":[],"members":0}}	\\x01000000000ea07530108776544d7812ea729b4f1657c1e31d262251a5a58f2cf95719e97bdc1ef8b3f37e7cbb807a1aa36d669a29ed70e90dbc0edeee973bf2fbaea34a	\N	\\x3f7078d4ec8fe819018219dbd70e495ee9e5ed2e40f8ed4d95e607fa44987122
1	59	1893672000000000	resource.write	\N	\N	\N	\N	{"resource":"000000003ad8027b0e68fc0e429d1157","kind":"prompt","version":1}	\\x01000000000ea07530108776544d7812ea45267df66403d0ec185a48c138ba785a3b58bd16a28c71d8234bc52c2748be6fcb6975ccdd368339686971c316b98b100844eb	\N	\\xf915a9b693af822e766927d83fc09f4078082a5ada2ee48e263db9be243498eb
1	60	1893672000000000	job.finish	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x0f92a471b9ed30c6c76f4ba198ebdb786b7b739687beebeba51a2881a8c52e80
1	61	1893672000000000	subject.link	\N	\N	\N	\N	\N	\\x01000000000159edc058d9b2ed71690705a8691a943c753386c3864341d49048ff2e68913105a72b4e09d0473ba1f4879d00b450b57e4e	\\x01000000000ea07530108776544d7812ea64e8393712077fc30590ef9b9be587aa5977d10130f9e195fe5dc929f33f0ec6f2dfc01b08f52cd78b3348ec9d39d9f62db7fc736074be	\\xea66534a69481e9b9be6caa03b05dd8c2e91a06e79bdb18d9b9410ddf5b31f56
1	62	1893672000000000	subject.object	\N	\N	\N	\N	{"purpose":"marketing"}	\\x01000000000159edc058d9b2ed716907051455688fb99c98f207351c66af26d8ab21d0f4987b880d60d77623c52f6c3259f7a6b79f28af	\\x01000000000ea07530108776544d7812ea795b7f95fb2c2b076160d8608a83562a971c974257f26691cd6bfa63cafbe493531292d0b570b407927df6f1bc5bd839ce6b818339e46c	\\x3f44aac5f4d011e2e716f618fd6da4c19ba40a0227302da73c43e25002a6e98e
1	63	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":"marketing","cancelled":0}	\\x01000000000159edc058d9b2ed71690705a54930c8b39fa4812bc52901e50835c68a82e375f5f7e6e96da5bc8e82a280164bd3be43fd9c	\N	\\xe580e0d281b4e944603399393519ca40166e7438c07801fd61809674820d0460
1	64	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"000000004043e82aafc02c23ccb1af5b","target":"subject","agent":null,"job":null}	\\x01000000000159edc058d9b2ed71690705cc82b0a1cf7967613c7437b9875fc80c7d2c44d7585d6c19cab4441e4a340d306a2222279eeb	\\x01000000000ea07530108776544d7812ea68ace02aeaa48f686300a43f85c82c65b3eb44182a47884637297c8137a4ba8de0a91ddcd13ab91a39273bc88c924936efdae16816ae2f	\\x953252280d60a94dc31976afe3d0e341ceb91838d0011f8e4d23fda47b08cce9
1	65	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000412ba73e190d55bf1185ba52","kind":"hold.release"}	\\x01000000000159edc058d9b2ed716907050322ac1e2ec7c058e1d42ebfcc9374acd21dabba6fbd58b319da5bb0a7f2686a502474f894dd	\\x01000000000ea07530108776544d7812eac1bfb1dc67b95cd7d9906e4b2345139a668d3238e5a6705b07603cb42a33db4eee7b55ed6bb29a9f0139ff856511dc4e61226b3cbd46d6	\\x04f0190f0e608f484068f57926b39de84507960f61e35a1850f83395c1b852d6
1	66	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000412ba73e190d55bf1185ba52","kind":"hold.release"}	\\x01000000000dec53b91fc87efad3f82e7b879ef183edba7ce94c9508af139d5ccc8f200b8b546be655d16051987e076962b3125cc899e2	\\x01000000000ea07530108776544d7812eac286d1a4fc6ee0731a9a1584ab72ede54b6d45f4c13f330327a0ea23591d6193780c299c9d7995af9779982803dfbfb6c49c3ecb4c648e	\\x3ad9a2ea4dff0cd34bccaa3398b39536d87838ddee8052ac0a6649ce6b1c29b8
1	67	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"000000004043e82aafc02c23ccb1af5b","target":"subject","agent":null,"job":null,"change":"00000000412ba73e190d55bf1185ba52"}	\\x01000000000dec53b91fc87efad3f82e7b877c9a8eacccdbf626977e4038ff8e1cb0733526ed3c600c564d30e90441335819e101edae54	\\x01000000000ea07530108776544d7812ea14b2f624d132bb4a0f3483b3936421b9427499462c9d9e5dc5e14bf135d14493846164de28472477681228427a020af6232dcbbafe5c62	\\x6cee40555a1a6d84ebc253578c0f69897eea59e719c9d9e45c48d56dcf59905e
1	68	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000440dcacedc7f81451646f6c8","kind":"subject.erase"}	\\x01000000000159edc058d9b2ed716907052ec3e3c0af3bc67f9e5f84322e77fabbaa72b7f995962f0c4eff9af5818f50dd8f73872be65e	\\x01000000000ea07530108776544d7812ea436daa0e6e01baf5329b52ae1aa42ed7fc2e8b466b65febca1c7256906a5d83ed0267914d3e5840d53ac7e1f2bd645230f1eade8fbd8df	\\xab67140093d7bfbfd4c49670ec264fe40562a291c0934a48e2de1b960a3a8d63
1	69	1893672000000000	change.reject	\N	\N	\N	\N	{"change":"00000000440dcacedc7f81451646f6c8","kind":"subject.erase"}	\\x01000000000dec53b91fc87efad3f82e7bcf9e86a9ae15c72053ad5ba9183c5a6b4379b4f839921044d219107e46e78b5252341dbf5b13	\\x01000000000ea07530108776544d7812eab2b3d0bd2a8eb443998842db95c16fd7dd6cb395ed460b0a45fa6d701c5c86a7cdda2250606f4ca822bb221da5ad5c95fd8d044e2c81ad	\\x3ecd1ba877dc82a53f8b64ef5a60e8f0a51ab76310c90e04b4fd82b10cde0c42
1	70	1893672000000000	job.start	\\x00000000155b7b854c997971984a2bb7	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\xffb40c48a9033712e427f284817daccc9f5ba0384ffc076549b855a2bd4d2469
1	71	1893672000000000	memory.write	\\x00000000155b7b854c997971984a2bb7	\N	helper	\\x0000000047f1866ccf4e92c2f82e97f300000001	\N	\N	\N	\\xcdc0378927d59422f0f31cc0beda8b7cb7ab0f0d7dbbf04cfd15edcad93c4ba9
1	72	1893672000000000	job.finish	\\x00000000155b7b854c997971984a2bb7	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x999f1747f65bc325c000546d3a759eda80fa59608b00abde5baf11253b5c06c0
1	73	1893672000000000	job.start	\\x00000000178236439f350670bb1d553b	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x52207b8edef5d2f082e5aca322fdcda410a27a9b58f37a8daad02a830feccd79
1	74	1893672000000000	memory.write	\\x00000000178236439f350670bb1d553b	\N	helper	\\x000000004a27e9bbc39796e8c8b1fe2300000001	\N	\N	\N	\\x70ad1bd2259a66b7fedbce6f7ba4243ab74b66904b2936071ab0bc0e65384eeb
1	75	1893672000000000	job.finish	\\x00000000178236439f350670bb1d553b	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x165878cb669733f57f2b8bf7de784ff21d118c37124c0195d16a5e0a24ab17c1
1	76	1893672000000000	job.start	\\x00000000199196acae8fb7462116c870	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x54a8adfccdd9c3e9dfec83daa3df16f9fc81c28dc462f138929f71f13fc52e0f
1	77	1893672000000000	memory.write	\\x00000000199196acae8fb7462116c870	\N	helper	\\x000000004d4dff3d0b9a43bdde53c61c00000001	\N	\N	\N	\\xa43f3fa15d598b266fd2afb864dce2001e8dde1b6892d17999a36b38fedc3799
1	78	1893672000000000	job.finish	\\x00000000199196acae8fb7462116c870	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x4b54531b3c3552ad41c1bcb3974dd3bbcd0d431e0be6c715c15a68efe78b0693
1	79	1893672000000000	job.start	\\x000000001bfc6d82c278089c3dfc36db	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x8f62aeaca93b9b6cc8f62d6bafab7332ecd2785165909f7f5a2f4c679fbcbb91
1	80	1893672000000000	memory.write	\\x000000001bfc6d82c278089c3dfc36db	\N	helper	\\x0000000050b571f8430801b0fac3b44d00000001	\N	\N	\N	\\x6d16af79620ce3f97c520b1d83065a1ef5247b0a7527a4ce5365c69c149dc842
1	81	1893672000000000	job.finish	\\x000000001bfc6d82c278089c3dfc36db	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x2b43dea6fda6537cbd4b4b87b3f7195e152fb559d003c4998ff782af3ef6c15b
1	82	1893672000000000	job.start	\\x000000001d5971e99948fba606cc17bd	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x776ce99c0643efef26f485566c865a8d251c721dc26c01b9360ff937dc383d2b
1	83	1893672000000000	memory.write	\\x000000001d5971e99948fba606cc17bd	\N	helper	\\x0000000053c80e67aff83e29f28d206700000001	\N	\N	\N	\\x0f7007978672faeeed3d77377bf6189f9ef7de8a4463b16d5bed1cc8c7ccc82f
1	84	1893672000000000	job.finish	\\x000000001d5971e99948fba606cc17bd	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x2f6cde10768e111822184ff7133b841de524db6c15a78a6880ce5b714c432342
1	85	1893672000000000	job.start	\\x000000001f6a415a84823dacfbfcf8ee	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x390953f0bb06811c652e1eade1ced5b01de5b6ee1479b202121507942d4baa44
1	86	1893672000000000	job.finish	\\x000000001f6a415a84823dacfbfcf8ee	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\xd6ab517ca52e84bd385d61ed317736fc1750c43381f9e0da5a262482c790dc51
1	87	1893672000000000	job.start	\\x0000000020251b1c18fc529a1fac09f5	\N	helper	\N	{"purpose":"support","trigger":"api","parent":null}	\N	\N	\\x65b13c8faf62c57596f70c1985fef68f7ad6fbc10103b26b1ef4f47f08cdd69b
1	88	1893672000000000	job.finish	\\x0000000020251b1c18fc529a1fac09f5	\N	helper	\N	{"outcome":"completed"}	\N	\N	\\x2bc63fc3721ac54498777957901edc9081ef0b9237f724b59fac3a4634dacaf8
1	89	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null}	\\x01000000000159edc058d9b2ed716907052f5d383e8d9e6004dd843a42a0dddba3035b950cfd1400030ec198dd202e70c917b57054a673	\\x01000000001a0500f9753ecbb5045c8e3ddcd9e0e17a4258a73fbd0a8542161525c332ef894d780d45a7c7d288084ce68f75b0b7d52b53856716f43eda408a10a43bde	\\xcf6932526ce78155893487df96d9a9c5eedbf2fa12534df2130ce8917219d47d
1	90	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x01000000000159edc058d9b2ed716907052b1768dccda55aea8c56529b401d418a0f943fc123d3fd50d19a037d0d4148f72b506084141e	\N	\\x241b8aeded933ed16a6223f35ebd8c1b1a9ab9b3d010e1ece35b49f8444dda94
1	91	1893672000000000	subject.restrict	\N	\N	\N	\N	{"purpose":null}	\\x01000000000159edc058d9b2ed716907056530f73b69aa338665e33419ad837dd2b98ef9144404e437023b9544f867b7bc0c784568aa7e	\\x01000000001c10fbb5f3054d63c30160edd57b46e75035458af67f9dff658aaabe49504dfb0b67b39e76dbf8154d3df39303399d6536f5dc688d90c211a4e031a1c02d	\\xf44172e7d7d68d24245cdec484711944208333ec66ac582c7aae05b0404583b4
1	92	1893672000000000	subject.restrict.applied	\N	\N	\N	\N	{"purpose":null,"cancelled":0}	\\x01000000000159edc058d9b2ed7169070592cb27be43494b250b0f81c0f707d38e14d7c53c7dc71c6d6bf72ff7e53a82e0d83b257f0c7d	\N	\\xe45aa62a9550332ffbdbc81e5b61b2c409c589827d001541b026c91e399120c5
1	93	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000005dd115fa840e37d7da9af629","kind":"subject_restriction"}	\\x01000000000159edc058d9b2ed7169070540ef9b9d6c5fb66f3ecebb6bd61d1aae9bb63b7c459650416595550c274bbdb988d61ef7fbb1	\\x01000000001c10fbb5f3054d63c30160edfbed37786c774ad67bc70f447c1417a579cd1129943fc213ea406dc45f96c3acbf297ceb075c8e9f4d44576bbec3f6aa7fb2cdca	\\x55647e4b753b74c236453996efba8af999c09b3897258fb562e16c435c9867a0
1	94	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000005dd115fa840e37d7da9af629","kind":"subject_restriction"}	\\x01000000000dec53b91fc87efad3f82e7b95b2f44520fd3b18d232d6b8a05dcd58c83b43786a915745d53e6e95e7741c6a541a1cb48e9d	\\x01000000001c10fbb5f3054d63c30160ed254848744b9591cbc40049d733bc24acaea6355615b5cb79609dab60b5746d17ea59d9890632e661cb8128e66258bbaaae637e8e	\\xbd92c007fd607c105a36ee9a8fd0dcd3747ac9300c9ee0de05c4710a21cf96fd
1	95	1893672000000000	subject.restrict.lift	\N	\N	\N	\N	{"purpose":null,"change":"000000005dd115fa840e37d7da9af629"}	\\x01000000000dec53b91fc87efad3f82e7b4cddc87361e985e0c452cdd87240dc8c1696cb660949b5f52422ba36ac1eb217769a3b8c8f07	\\x01000000001c10fbb5f3054d63c30160ed584d933dd0fc3127d2f4ccc7f65c4b9fe333a3f6a9873a4a29c8e21aa5ed65b93cea930aa84fca5793e8b133070f97b0d72a44ef	\\xe18f567f899678ed4588bbd4899691b813eb7c07c232b28eb3a86bb6af9b71d1
1	96	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"0000000060d1bfc9dcddecdf885adb86","target":"subject","agent":null,"job":null}	\\x01000000000159edc058d9b2ed71690705c19ea178b1654aad121e04c1b88f08f21620458f57cd35ca80e4860b92dff9482b2ae0b8e3c5	\\x01000000001882ea780a9b872be7e2a960050898e1ad90c4a632dc154b8a929f4f37ecdd5bc6c7f2d0de9ba22f4eaa1599f420aa9f974d6b3a9b0e89f81f58310409ed98f82e91	\\x0598d423cdc57f9a9ade354ea3efc78506ad8b41c98b18cc44d47fc95ef2c2c2
1	97	1893672000000000	change.request	\N	\N	\N	\N	{"change":"0000000061c98a5540edcfc21cfce479","kind":"subject.erase"}	\\x01000000000159edc058d9b2ed716907056fcdc09037d4860b2661f67d5968ea61fc60a70dc39bfb74a32a399c777caa30b64693af8d53	\\x01000000001882ea780a9b872be7e2a9606ec1c848a94e8b1ceea352756b6ecd2aefffff6ac0aecc805b207197b735079f3a037352c012332229bb5afdd9083d3e8045	\\x42b814a3d7277d5d0f78bd798622bd0c4038260116cc719541be5d7ca6a03977
1	98	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"0000000061c98a5540edcfc21cfce479","kind":"subject.erase"}	\\x01000000000dec53b91fc87efad3f82e7be622473989ed07fcbe20b6fbe31f722e660d6a4bf44cf9c95684c3471beb1072e4a38da9f6ef	\\x01000000001882ea780a9b872be7e2a960878d6ad3210902ba3b68b426169f8e6f13ad8f796c099c666daea4745a9c00061465e5f84674cecf7f5b01c6feea474d65e060ed	\\x48f7f63b7dd646dfdc0955aeee68237bd44c73dcbc975de7d105bb6a9da289cc
1	99	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000617f6f76cdf229661d23543f","reference":null,"found":true}	\\x01000000000dec53b91fc87efad3f82e7ba3f75093f465100d690aaffc0625a7f452a8700da6c3701dd56bf77aba05ba2545e658562044	\N	\\x57f7abcfca79e8e50af079cffca85ebfda04d11f555c4ce7ee6234a59f220d9c
1	100	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000617f6f76cdf229661d23543f","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\xf367f8755f4ea72a158270491c5f568c459bc2b6ea1c2f83ad5ccc250a287922
1	101	1893672000000000	hold.place	\N	\N	\N	\N	{"hold":"00000000657a362e7eeca72ec833b2e0","target":"subject","agent":null,"job":null}	\\x01000000000159edc058d9b2ed716907056f546da199e68dd4f578ec1f614a5d5ed94986e9f26f1d32e69f250be673c3065865efc9e17b	\\x01000000001e98b488eaee5f3cedcdeb6de26d7e614e745c7dd020bbc2f834776ad9a1fb992394d91977cec8f350b019d7d43ba4f9e67d51d6d4789afa791bc74adeecf206e2c4	\\xd611604e4671e0cca6dd075a8ad2237b937371889847f9bef0290230c47083a9
1	102	1893672000000000	change.request	\N	\N	\N	\N	{"change":"00000000660dbd625a9010d96776be7d","kind":"subject.erase"}	\\x01000000000159edc058d9b2ed71690705fb31d58cd2362c6889a24db6e7861ddb9d2c22d4000ca996de93d6791e5bbb5e4b8c0e542cb5	\\x01000000001e98b488eaee5f3cedcdeb6db6a04299365a97d054da4fa72c1a314589f084e0ed8b97bfed1768917a577084ad4d0451d79c3a17ec9f7340b08fd540bf3b	\\xd575769f0064d7272df48c3a66a7ad6d547898f16b070bc0806bd67d9cb70be5
1	103	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"00000000660dbd625a9010d96776be7d","kind":"subject.erase"}	\\x01000000000dec53b91fc87efad3f82e7b697475bd817aa3ee59c2dbc45a67b287f8ec29b1c2e01bb3938def60053dfa135998c1590a2a	\\x01000000001e98b488eaee5f3cedcdeb6d0df7e174df291a586b9e5d7335d41f5b85b6c8d193390bbac2ab736ea1ecbb7dee4f424aad822a37acb792ce44b5f208a9abc312	\\x3b24df9e6e173e57942571210a02351cd2ba492ec42ce2ddd885b774e66db080
1	104	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"00000000661c3e7c6494b7890d9fcdbc","reference":null,"found":true}	\\x01000000000dec53b91fc87efad3f82e7b70793f6a7d43594ec894e34e3a92559818367186fd526a7b0f0154bf20d9edab0145071e7982	\N	\\xb0c80675c5daafd08fdef7459ce95f80faf8cfe81b7457407efc06a198846497
1	105	1893672000000000	subject.erase.deferred	\N	\N	\N	\N	{"erasure":"00000000661c3e7c6494b7890d9fcdbc","reason":"legal_hold","agent":"helper","period":null,"until":null,"jobs":1,"basis":null}	\N	\N	\\x0e97ac5de713b2765bb94f9613ba2d4541f686c62259583501ba0e148c4dd904
1	106	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000006aee0ed72cf7184999c36b9e","kind":"hold.release"}	\\x01000000000159edc058d9b2ed716907053d1d41ee80217dd1c08cb12c59b27571f2aa0cd70852c7a32bb476e147c71cd67a5763426ede	\\x01000000001882ea780a9b872be7e2a960309923ddd0fe53a28dcdf8e5248cedf0c1f88ac43ae83a975193511cca02d9af6666c7f0291d75343cd777b57ebca2c9940d287e	\\xdfc907f734697687b7374142ac9f3e392721a86c0c0ae68a990bb8aca65fc6f8
1	107	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000006aee0ed72cf7184999c36b9e","kind":"hold.release"}	\\x01000000000dec53b91fc87efad3f82e7b5b5db5f9928d716d0f8d0d508c96a5690a5f289dded04a024af9c542258cfcba6d3183b0dda9	\\x01000000001882ea780a9b872be7e2a9605cd40cc85be77c08d009a92b74af023b07d4be12818b379a9f02fe995e121fc7579d2e95bac4daf511e15fd09a8d58f68b59621f	\\x407d46f28236a6ede50a08d67e4280d3c72b5775bb929591b9a9b034e6f5c489
1	108	1893672000000000	hold.release	\N	\N	\N	\N	{"hold":"0000000060d1bfc9dcddecdf885adb86","target":"subject","agent":null,"job":null,"change":"000000006aee0ed72cf7184999c36b9e"}	\\x01000000000dec53b91fc87efad3f82e7b6ab78384d3021dd6ee2d8fdfa30d94e66e6fc773ec8639b6a3189bcb0c4be87322ab46d3ac79	\\x01000000001882ea780a9b872be7e2a960f0975d5fa9b920cbbaafaa6e85c47674bd85240c9fcfd13184ae0aafe740a009cb5a06c0f09f9ee9059837f16b1d480b57caf5b1	\\x288b25c2c0e7919415bd1084beb14517bee993581cf08f23fb6211fab1fb3921
1	109	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"00000000617f6f76cdf229661d23543f"}	\N	\N	\\x125e279c7652601b6808f7b33afdafec5b41de8e693afb8ece52aa677161f8aa
1	110	1893672000000000	change.request	\N	\N	\N	\N	{"change":"000000006e3b033da3246247a4b7d0fc","kind":"subject.erase"}	\\x01000000000159edc058d9b2ed71690705475bfbc253bc472b6757346f0d5237f2578bdd0df8e25f7ae515f2ad65bf89b251e763366d22	\\x010000000016932dc344aa530d9251c6a8182b018d7d7a86be7e471a99653ad128d6ec1d56b80b87bee596fe0b6da2a5ba1da14ff3d4a374a05a75e1cce25c307e14e1	\\x172f3f0d14870ec49c1072dd0e2cadb1bafc655ae05c73eddd8eef3d66829634
1	111	1893672000000000	change.approve	\N	\N	\N	\N	{"change":"000000006e3b033da3246247a4b7d0fc","kind":"subject.erase"}	\\x01000000000dec53b91fc87efad3f82e7bf6a2727cab550e236c0a5cfb99879213550968539df8db74d143cceb9d816194bcb3c5f18e51	\\x010000000016932dc344aa530d9251c6a820a69c01a0916c3c7e1c4930569d6f20902e68d61925c6b9fdf50d27f0120e6bd430c245a2ea8467f70642b1b6244074e57b8ea7	\\x5f45313a90ef0046eb2fa891687aa622694b3e64e9dda86e6801640ab0d71ac0
1	112	1893672000000000	subject.erase	\N	\N	\N	\N	{"erasure":"000000006e1389a7f48995de1bc6e4b8","reference":null,"found":true}	\\x01000000000dec53b91fc87efad3f82e7b13d70ebdb2c999eb25210cf4fe92ad5405187207204397fd1a8863c3b00f0472f22c6e2395be	\N	\\x9eaf3dc5f3039a2b6594fde9883b74659adef9386b6d1e812d89e0aebf83812e
1	113	1893672000000000	subject.erase.done	\N	\N	\N	\N	{"erasure":"000000006e1389a7f48995de1bc6e4b8"}	\N	\N	\\x1615d7f09aa0f93f152400aa98a8d4c8b489dbbe7d533b62ebddd094ea34c800
1	114	1798275569219536	store.restore	\N	\N	\N	\N	{"backup":"e8a7ccf551cf0b5b1fded3494825aeb5","taken_at":"2030-01-03T12:00:00Z","replayed":0,"ledger_missing":false}	\N	\N	\\xa18f4b435fa905fa3dc5647dc7730f2727a39e04a798f24fabc48a554ccd92f4
\.
COPY keepfor.audit_gaps (tenant, first, last, before, after, signature) FROM stdin;
1	1	1	\\x	\\xcb6e1988c391af2c18314db8f22dc9830a26d158ebc8f171e09ff76e6f287458	aa070a5646523d3275a7c31a5b9bd14f2c51ca432c1cdc289826050107f6ff6c5a4cc3d796afdfe38ad7e3c4d49549647c3165bebb76df51543ef11a6a0e2b05
\.
COPY keepfor.audit_index (tenant, target, seq) FROM stdin;
1	\\x000000000159edc058d9b2ed71690705	2
1	\\x000000000159edc058d9b2ed71690705	3
1	\\x000000000159edc058d9b2ed71690705	4
1	\\x000000000159edc058d9b2ed71690705	5
1	\\x000000000159edc058d9b2ed71690705	6
1	\\x000000000159edc058d9b2ed71690705	15
1	\\x000000000159edc058d9b2ed71690705	29
1	\\x000000000159edc058d9b2ed71690705	30
1	\\x000000000159edc058d9b2ed71690705	31
1	\\x000000000159edc058d9b2ed71690705	32
1	\\x000000000159edc058d9b2ed71690705	33
1	\\x000000000159edc058d9b2ed71690705	36
1	\\x000000000159edc058d9b2ed71690705	38
1	\\x000000000159edc058d9b2ed71690705	47
1	\\x000000000159edc058d9b2ed71690705	61
1	\\x000000000159edc058d9b2ed71690705	62
1	\\x000000000159edc058d9b2ed71690705	63
1	\\x000000000159edc058d9b2ed71690705	64
1	\\x000000000159edc058d9b2ed71690705	65
1	\\x000000000159edc058d9b2ed71690705	68
1	\\x000000000159edc058d9b2ed71690705	89
1	\\x000000000159edc058d9b2ed71690705	90
1	\\x000000000159edc058d9b2ed71690705	91
1	\\x000000000159edc058d9b2ed71690705	92
1	\\x000000000159edc058d9b2ed71690705	93
1	\\x000000000159edc058d9b2ed71690705	96
1	\\x000000000159edc058d9b2ed71690705	97
1	\\x000000000159edc058d9b2ed71690705	101
1	\\x000000000159edc058d9b2ed71690705	102
1	\\x000000000159edc058d9b2ed71690705	106
1	\\x000000000159edc058d9b2ed71690705	110
1	\\x0000000002521eecdc7e2b45eec6b0aa	4
1	\\x0000000002521eecdc7e2b45eec6b0aa	7
1	\\x0000000002521eecdc7e2b45eec6b0aa	8
1	\\x0000000002521eecdc7e2b45eec6b0aa	9
1	\\x0000000002521eecdc7e2b45eec6b0aa	10
1	\\x0000000002521eecdc7e2b45eec6b0aa	11
1	\\x0000000002521eecdc7e2b45eec6b0aa	12
1	\\x0000000002521eecdc7e2b45eec6b0aa	13
1	\\x0000000002521eecdc7e2b45eec6b0aa	14
1	\\x0000000002521eecdc7e2b45eec6b0aa	15
1	\\x0000000002521eecdc7e2b45eec6b0aa	16
1	\\x0000000002521eecdc7e2b45eec6b0aa	17
1	\\x0000000002521eecdc7e2b45eec6b0aa	18
1	\\x0000000002521eecdc7e2b45eec6b0aa	19
1	\\x0000000002521eecdc7e2b45eec6b0aa	20
1	\\x0000000002521eecdc7e2b45eec6b0aa	21
1	\\x0000000002521eecdc7e2b45eec6b0aa	22
1	\\x0000000002521eecdc7e2b45eec6b0aa	23
1	\\x0000000002521eecdc7e2b45eec6b0aa	24
1	\\x0000000002521eecdc7e2b45eec6b0aa	25
1	\\x0000000002521eecdc7e2b45eec6b0aa	26
1	\\x0000000002521eecdc7e2b45eec6b0aa	27
1	\\x0000000002521eecdc7e2b45eec6b0aa	28
1	\\x0000000002521eecdc7e2b45eec6b0aa	29
1	\\x0000000002521eecdc7e2b45eec6b0aa	30
1	\\x0000000002521eecdc7e2b45eec6b0aa	31
1	\\x0000000002521eecdc7e2b45eec6b0aa	32
1	\\x0000000002521eecdc7e2b45eec6b0aa	33
1	\\x0000000002521eecdc7e2b45eec6b0aa	34
1	\\x0000000002521eecdc7e2b45eec6b0aa	35
1	\\x0000000002521eecdc7e2b45eec6b0aa	36
1	\\x0000000002521eecdc7e2b45eec6b0aa	37
1	\\x00000000030b0892fa34e13a2c0fd489	5
1	\\x00000000041fb6e56bce339fa5d557ac	7
1	\\x00000000041fb6e56bce339fa5d557ac	8
1	\\x00000000041fb6e56bce339fa5d557ac	9
1	\\x00000000041fb6e56bce339fa5d557ac	10
1	\\x00000000041fb6e56bce339fa5d557ac	11
1	\\x00000000068a4a6290dcff4054e7ffdd	12
1	\\x00000000068a4a6290dcff4054e7ffdd	13
1	\\x00000000068a4a6290dcff4054e7ffdd	14
1	\\x00000000068a4a6290dcff4054e7ffdd	15
1	\\x0000000008607bcc54ef1a335864dde1	16
1	\\x0000000008607bcc54ef1a335864dde1	17
1	\\x0000000008607bcc54ef1a335864dde1	18
1	\\x00000000089ca3442e596b9f12765173	8
1	\\x00000000089ca3442e596b9f12765173	9
1	\\x000000000a395b18699ab51893d0832e	21
1	\\x000000000a395b18699ab51893d0832e	22
1	\\x000000000a395b18699ab51893d0832e	23
1	\\x000000000a395b18699ab51893d0832e	24
1	\\x000000000a395b18699ab51893d0832e	28
1	\\x000000000c51389218ed4d355276e7aa	29
1	\\x000000000c51389218ed4d355276e7aa	30
1	\\x000000000c51389218ed4d355276e7aa	31
1	\\x000000000dec53b91fc87efad3f82e7b	34
1	\\x000000000dec53b91fc87efad3f82e7b	35
1	\\x000000000dec53b91fc87efad3f82e7b	37
1	\\x000000000dec53b91fc87efad3f82e7b	66
1	\\x000000000dec53b91fc87efad3f82e7b	67
1	\\x000000000dec53b91fc87efad3f82e7b	69
1	\\x000000000dec53b91fc87efad3f82e7b	94
1	\\x000000000dec53b91fc87efad3f82e7b	95
1	\\x000000000dec53b91fc87efad3f82e7b	98
1	\\x000000000dec53b91fc87efad3f82e7b	99
1	\\x000000000dec53b91fc87efad3f82e7b	103
1	\\x000000000dec53b91fc87efad3f82e7b	104
1	\\x000000000dec53b91fc87efad3f82e7b	107
1	\\x000000000dec53b91fc87efad3f82e7b	108
1	\\x000000000dec53b91fc87efad3f82e7b	111
1	\\x000000000dec53b91fc87efad3f82e7b	112
1	\\x000000000ea07530108776544d7812ea	38
1	\\x000000000ea07530108776544d7812ea	39
1	\\x000000000ea07530108776544d7812ea	40
1	\\x000000000ea07530108776544d7812ea	41
1	\\x000000000ea07530108776544d7812ea	42
1	\\x000000000ea07530108776544d7812ea	43
1	\\x000000000ea07530108776544d7812ea	44
1	\\x000000000ea07530108776544d7812ea	45
1	\\x000000000ea07530108776544d7812ea	46
1	\\x000000000ea07530108776544d7812ea	47
1	\\x000000000ea07530108776544d7812ea	48
1	\\x000000000ea07530108776544d7812ea	49
1	\\x000000000ea07530108776544d7812ea	50
1	\\x000000000ea07530108776544d7812ea	51
1	\\x000000000ea07530108776544d7812ea	52
1	\\x000000000ea07530108776544d7812ea	53
1	\\x000000000ea07530108776544d7812ea	54
1	\\x000000000ea07530108776544d7812ea	55
1	\\x000000000ea07530108776544d7812ea	56
1	\\x000000000ea07530108776544d7812ea	57
1	\\x000000000ea07530108776544d7812ea	58
1	\\x000000000ea07530108776544d7812ea	59
1	\\x000000000ea07530108776544d7812ea	60
1	\\x000000000ea07530108776544d7812ea	61
1	\\x000000000ea07530108776544d7812ea	62
1	\\x000000000ea07530108776544d7812ea	63
1	\\x000000000ea07530108776544d7812ea	64
1	\\x000000000ea07530108776544d7812ea	65
1	\\x000000000ea07530108776544d7812ea	66
1	\\x000000000ea07530108776544d7812ea	67
1	\\x000000000ea07530108776544d7812ea	68
1	\\x000000000ea07530108776544d7812ea	69
1	\\x000000000ea07530108776544d7812ea	85
1	\\x000000000ea07530108776544d7812ea	86
1	\\x000000000fc6eefc7d67c42cb2f0955c	39
1	\\x000000000fc6eefc7d67c42cb2f0955c	40
1	\\x000000000fc6eefc7d67c42cb2f0955c	41
1	\\x000000000fc6eefc7d67c42cb2f0955c	42
1	\\x000000000fc6eefc7d67c42cb2f0955c	43
1	\\x000000001050dbef6a0f3cca754b4b69	44
1	\\x000000001050dbef6a0f3cca754b4b69	45
1	\\x000000001050dbef6a0f3cca754b4b69	46
1	\\x000000001050dbef6a0f3cca754b4b69	47
1	\\x000000001181893e74b3b3717f7ff853	48
1	\\x000000001181893e74b3b3717f7ff853	49
1	\\x000000001181893e74b3b3717f7ff853	50
1	\\x0000000012cbaf2870f476cc8e318c25	53
1	\\x0000000012cbaf2870f476cc8e318c25	54
1	\\x0000000012cbaf2870f476cc8e318c25	55
1	\\x0000000012cbaf2870f476cc8e318c25	56
1	\\x0000000012cbaf2870f476cc8e318c25	60
1	\\x00000000149e38e6bfe0c82285413ce7	61
1	\\x00000000149e38e6bfe0c82285413ce7	62
1	\\x00000000149e38e6bfe0c82285413ce7	63
1	\\x00000000155b7b854c997971984a2bb7	70
1	\\x00000000155b7b854c997971984a2bb7	71
1	\\x00000000155b7b854c997971984a2bb7	72
1	\\x00000000178236439f350670bb1d553b	73
1	\\x00000000178236439f350670bb1d553b	74
1	\\x00000000178236439f350670bb1d553b	75
1	\\x0000000018b689b371309fdd452f17be	24
1	\\x000000001944ef726c854a95ee466b9f	25
1	\\x00000000199196acae8fb7462116c870	76
1	\\x00000000199196acae8fb7462116c870	77
1	\\x00000000199196acae8fb7462116c870	78
1	\\x000000001a0500f9753ecbb5045c8e3d	76
1	\\x000000001a0500f9753ecbb5045c8e3d	77
1	\\x000000001a0500f9753ecbb5045c8e3d	78
1	\\x000000001a0500f9753ecbb5045c8e3d	89
1	\\x000000001a0500f9753ecbb5045c8e3d	90
1	\\x000000001bfc6d82c278089c3dfc36db	79
1	\\x000000001bfc6d82c278089c3dfc36db	80
1	\\x000000001bfc6d82c278089c3dfc36db	81
1	\\x000000001c10fbb5f3054d63c30160ed	79
1	\\x000000001c10fbb5f3054d63c30160ed	80
1	\\x000000001c10fbb5f3054d63c30160ed	81
1	\\x000000001c10fbb5f3054d63c30160ed	91
1	\\x000000001c10fbb5f3054d63c30160ed	92
1	\\x000000001c10fbb5f3054d63c30160ed	93
1	\\x000000001c10fbb5f3054d63c30160ed	94
1	\\x000000001c10fbb5f3054d63c30160ed	95
1	\\x000000001d5971e99948fba606cc17bd	82
1	\\x000000001d5971e99948fba606cc17bd	83
1	\\x000000001d5971e99948fba606cc17bd	84
1	\\x000000001e98b488eaee5f3cedcdeb6d	82
1	\\x000000001e98b488eaee5f3cedcdeb6d	83
1	\\x000000001e98b488eaee5f3cedcdeb6d	84
1	\\x000000001e98b488eaee5f3cedcdeb6d	101
1	\\x000000001e98b488eaee5f3cedcdeb6d	102
1	\\x000000001e98b488eaee5f3cedcdeb6d	103
1	\\x000000001e98b488eaee5f3cedcdeb6d	104
1	\\x000000001e98b488eaee5f3cedcdeb6d	105
1	\\x000000001f6a415a84823dacfbfcf8ee	85
1	\\x000000001f6a415a84823dacfbfcf8ee	86
1	\\x0000000020251b1c18fc529a1fac09f5	87
1	\\x0000000020251b1c18fc529a1fac09f5	88
1	\\x0000000028dd0951c75c022ff3114f70	40
1	\\x0000000028dd0951c75c022ff3114f70	41
1	\\x00000000388ca9c892a0a8a126eb6a94	56
1	\\x00000000391b25bed98cec3112f82fbb	57
1	\\x0000000047f1866ccf4e92c2f82e97f3	71
1	\\x000000004a27e9bbc39796e8c8b1fe23	74
1	\\x000000004d4dff3d0b9a43bdde53c61c	77
1	\\x0000000050b571f8430801b0fac3b44d	80
1	\\x0000000053c80e67aff83e29f28d2067	83
1	\\x111f019210647fabd54fb110017d33fb	32
1	\\x111f019210647fabd54fb110017d33fb	64
1	\\x111f019210647fabd54fb110017d33fb	96
1	\\x111f019210647fabd54fb110017d33fb	101
1	\\x19dbd6d39ea43f9e33c7d888ccef13b0	99
1	\\x19dbd6d39ea43f9e33c7d888ccef13b0	104
1	\\x1a4328f19282fb89947c9c2762053a11	2
1	\\x1a4328f19282fb89947c9c2762053a11	3
1	\\x1f3b67f986f245f2d0db89ca3c166c5c	20
1	\\x1f3b67f986f245f2d0db89ca3c166c5c	52
1	\\x65a9290fdb95710b176dded139a9bf59	35
1	\\x65a9290fdb95710b176dded139a9bf59	67
1	\\x65a9290fdb95710b176dded139a9bf59	108
1	\\x72adb6468b5e5c88121de86a4b099bc6	18
1	\\x72adb6468b5e5c88121de86a4b099bc6	50
1	\\x92ade47708b45b0f2b36e5fda0ac2c37	22
1	\\x92ade47708b45b0f2b36e5fda0ac2c37	54
1	\\x941431265553e1592aa839dabf9317bc	33
1	\\x941431265553e1592aa839dabf9317bc	36
1	\\x941431265553e1592aa839dabf9317bc	65
1	\\x941431265553e1592aa839dabf9317bc	68
1	\\x941431265553e1592aa839dabf9317bc	93
1	\\x941431265553e1592aa839dabf9317bc	97
1	\\x941431265553e1592aa839dabf9317bc	102
1	\\x941431265553e1592aa839dabf9317bc	106
1	\\xa8aac343101763e1f15f6270ae7c9cb3	100
1	\\xa8aac343101763e1f15f6270ae7c9cb3	105
1	\\xab199679c14b71145b69f69e4df25d31	4
1	\\xab199679c14b71145b69f69e4df25d31	5
1	\\xab199679c14b71145b69f69e4df25d31	38
1	\\xae6f02467c00e2fd777a542030abdcc0	15
1	\\xae6f02467c00e2fd777a542030abdcc0	47
1	\\xb70a004c5e1a68e533a687065f7354b8	30
1	\\xb70a004c5e1a68e533a687065f7354b8	62
1	\\xc60a2e9974d7ff5256e98c67892da5ca	37
1	\\xc60a2e9974d7ff5256e98c67892da5ca	69
1	\\xc6c6abc888a07ca4814c671a05d16ae9	10
1	\\xc6c6abc888a07ca4814c671a05d16ae9	42
1	\\xd30e34fd48b55e6bc66b2c654e77793a	26
1	\\xd30e34fd48b55e6bc66b2c654e77793a	58
1	\\xd76d867c2595c753289b96794afe88cd	6
1	\\xdf024017c2331c6a6de98fbe6d84ab2b	23
1	\\xdf024017c2331c6a6de98fbe6d84ab2b	55
1	\\xe220d99dd6ea20c1005bd956134eb622	29
1	\\xe220d99dd6ea20c1005bd956134eb622	61
1	\\xe8c3339fedc8a2be952b98615501fed3	95
1	\\xe9d82eac7839ddbf2a11b29fa4b98224	31
1	\\xe9d82eac7839ddbf2a11b29fa4b98224	63
1	\\xe9d82eac7839ddbf2a11b29fa4b98224	90
1	\\xe9d82eac7839ddbf2a11b29fa4b98224	92
1	\\xed58a3625f8d712479aefaa1e8eae278	19
1	\\xed58a3625f8d712479aefaa1e8eae278	51
1	\\xee657fce6ddf91af4837e15a48773498	34
1	\\xee657fce6ddf91af4837e15a48773498	66
1	\\xee657fce6ddf91af4837e15a48773498	94
1	\\xee657fce6ddf91af4837e15a48773498	98
1	\\xee657fce6ddf91af4837e15a48773498	103
1	\\xee657fce6ddf91af4837e15a48773498	107
1	\\xf59d7cab0bc7c6d38b60e073d93d6e2c	89
1	\\xf59d7cab0bc7c6d38b60e073d93d6e2c	91
1	\\xf6e4782c877a86c59a010b91c864ec9e	27
1	\\xf6e4782c877a86c59a010b91c864ec9e	59
\.
COPY keepfor.boards (tenant, tree, name, note) FROM stdin;
1	\\x00000000041fb6e56bce339fa5d557ac	\\x023fd840d5daa12e6eb3aef4f85042fa	\\x0100000000041fb6e56bce339fa5d557acf26ead49b3ae231cff3aa6b46bd31084f75499ec3795563dc08eda89626e904150942b9120b0e89fcc17179e3188ca2a66c1ba0866de95b1b7a6531bafc09fb00cd5603c
1	\\x000000000a395b18699ab51893d0832e	\\xd193b42e59e411187de70489cf0d8478	\\x01000000000a395b18699ab51893d0832eb315d469c25e035f13ab70f44c07a85eed43f7e195eb24b8bdd5eef5ea956efdd88ac5b81ad0772c06a8559368c11d30c21f4ec90b69b87595c7
1	\\x000000000fc6eefc7d67c42cb2f0955c	\\x04d333b9b5a33b30287a76b661bc56a0	\\x01000000000fc6eefc7d67c42cb2f0955c48611600b6ce796b5efe8fa4764f903be0f1a41055ef099cda394ffc11064d8f910cba8f35ad310448bbdfd3cbbe46bd2f70912397003e1449540081fa3a2b068521fa9f
1	\\x0000000012cbaf2870f476cc8e318c25	\\xb2b5f82f6e8653825b037dde82acdbc2	\\x010000000012cbaf2870f476cc8e318c2532eb10cf970eb315649bae701e448accd844eef2aec11f4402b49e1a77750386eb0da5e81be4e3bce850f5c648998552481a42f31503b3a20ec2
\.
COPY keepfor.changes (tenant, id, status, requested_at, proposal, requester_hash, requester, about, reason) FROM stdin;
1	\\x0000000021f6b48058ee9e65cfde3dd9	applied	1893672000000000	\\x01000000000000000000000000000000006a40304cbf32d4bb4ca5848d1b28334e45657095cc77d2123175609f3cff0bbc31d8bc518d1ae0f89f4bc4bcd709d3fca48ecd6a8cdca1e612109136ae9c57a02b5d1c059483fd0b1e2e1e07f6b5edf3313160cf88801e45dbeaf9fd3cb61a720e0906c9fcf046fcae404277abc0297b76ac4bb7d68f83c0aa215fc76c735e6a91697d	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705c29c03dca9161f3f56b2f55cfa488b24f8d3ef21794e2c055a7b967d712a274a5a75248071b0	\\x0000000002521eecdc7e2b45eec6b0aa	\\x010000000002521eecdc7e2b45eec6b0aaa18061b907c8e92778046cd0d7f0aeb96d9aed77da673fc0e3600d1f3564d0b11d590c8f21a452aeba338c6d
1	\\x000000002494c54cfa9cfdb0f0ad1776	rejected	1893672000000000	\\x01000000000000000000000000000000006c7e30319c462f6a1a41c628dee34ebf3b95939a01fc0a05a20c634ec353f21fab2b0746396f3e0cb7cf1847fca8b580876eb0950a2498fc1593cd2d7249bfd40c57cc32a00a980b225e333a482a61c10fe1faaa5ed9696cc08c4e91dc78d5b7c8155fe64d787f0c4e6548be60b182fd3e77e8b562995e699dba355dfdf7b6a6215c	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705b3812d62cbc1b27cc5cc8c34bba62a6c07e5e516561551d5dc31757a41624f01e6fc52459207	\\x0000000002521eecdc7e2b45eec6b0aa	\\x010000000002521eecdc7e2b45eec6b0aac9f002ad025c0a39c2e604817f4cbc56683edacbf35b4bb976b4aa848d231e299625f953073eafa8ed2c7239
1	\\x00000000412ba73e190d55bf1185ba52	applied	1893672000000000	\\x01000000000000000000000000000000007ab695ec0e0da88837a9a0a53bfb85c3f6bda4dcb7b032de66262a8e5fa4ec57587f847d9bf65d690ce7b115b49eef6dd88ccb3ac18147757b6acdde404b962fb3713db1b14c79089c1ce48a631582b266ad326e7b03b65943918cd5813e639d86000bd81c6df72c4a1a227088ce88521a014a54b1755e5d4623ce2d70cdfa5f35055c	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705cb001e6afc0f5ab7c16821de50a89fafe2df2ab1c20d0bc6dee585791184a9ff355b4afaab0b	\\x000000000ea07530108776544d7812ea	\\x01000000000ea07530108776544d7812ea5b94b85d0e90a573f06d7ea56428c654395dbd863364e9736711b3ff20ea80a22391ee42a2fdcd2c5c175936
1	\\x00000000440dcacedc7f81451646f6c8	rejected	1893672000000000	\\x0100000000000000000000000000000000b62ae9774d1e2420d399b3dbabd10369dca6884e61ffc60b0b8b1492087e5f108297f5d3a9f82e7313d458b90076b401c0c1bd96a2a940a8bcec47567f0b31347d42e659ca4cd09ece869d1c5cffbadf0f9b27c936bb970deb9dada43a45094891c7fb0670f0c507b9a75e97ab4533aebb86ebcf1a6027bcfcc3e4f042130cb478f8	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed716907052c9a0c48c577f25a76366b810e7f618651162a481536a97f5674fe67ae80c5593595a4ad4f83	\\x000000000ea07530108776544d7812ea	\\x01000000000ea07530108776544d7812eab8ccd8b5cfae5eeaf89b8f2d26dc0c019d89ac15715906a7eb4ab19757a962e8fea2bce2cea6d9f40fee6912
1	\\x000000005dd115fa840e37d7da9af629	applied	1893672000000000	\\x01000000000000000000000000000000006c755511e74995186dd3c385d5e6bf330e8b8fc5d559e1116efdee776aa139c30775a6ed8b9fbb9e4ff099088099bd91a6e0edcaecbac71024f7e1a9160e8fd89662debdc9a4d3a65cdf5adc10b53a3ae038754d0894c252dcbe293e495cf68689fc14ef2ab7011ca4126c52e19d2a939e5e5c3ee6cee53c1318f3e2e2acd711930740ad9fe33c593edcfc4ef7e62c1d7d3f4d18de23308975	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed716907053b9697ad84a3f66cb8be66966a8d2a42a8da82516b124c68e9eb8c1ea7e5dce891176888b4fc	\\x000000001c10fbb5f3054d63c30160ed	\\x01000000001c10fbb5f3054d63c30160ed6322c592df8f68efe3e08ea63e5064f2ca94818fccc01a00dd532016febb72a1bca9f607a054c26456
1	\\x0000000061c98a5540edcfc21cfce479	applied	1893672000000000	\\x0100000000000000000000000000000000f2f6fffc82ce3fc0157c54676cbde13c825fa3eb6fcd403c7425d45cdec0f835fe8965c833eef83ab0d7f22bc7e291cd6d0c0b4e8d52b3782fb91be124b11194fb7dbbdc55a11575b4d2e5b9bee3987c351f5fd922adbc48c30f367cce6b3b3611b961c521ac4a11a2f4ee83372e63bfa54250b4c4e857fe086213e8deb52b1f2023	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705d1ee87aa1f390b854bc27a838aa09e08b7475d1e3ee2680ff08aef699b22224a9cd2ba12c813	\\x000000001882ea780a9b872be7e2a960	\\x01000000001882ea780a9b872be7e2a960097e7065d0124ff61461cdf2ca1f240d44ed43121c769c235f9e4a835106b0230d23f9a2298821
1	\\x00000000660dbd625a9010d96776be7d	applied	1893672000000000	\\x010000000000000000000000000000000052848e4b7e8ff39e46ccd57e112fd3ab544a905f65e5bfdee3531787cc5d28fed309d34a8f95a6432cfe8f080d46a1b3a3868a85aeda7cc9684ab06898e8e49fcb09208eb8eecc5e312750fb22b7720c3256b159471f739b73201486de125fa3a83dde1609cbeedd15ecd0bae1afa643d9c0e378ae2c5d229f86bfea939575579314	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705a4d74a93946d9478b597b234910c8a95e880b4a61583c8ffe85f435387ac36086c2cc1b67416	\\x000000001e98b488eaee5f3cedcdeb6d	\\x01000000001e98b488eaee5f3cedcdeb6d02500311d1b46d9c1d650b6aab4c50bb9f2410bacfad9261b65cbe76729c8d07311111c5ca18cf
1	\\x000000006aee0ed72cf7184999c36b9e	applied	1893672000000000	\\x0100000000000000000000000000000000222ece964ccec066a0756c16c93cc5a88e532774e05a781f3d2f97da19f120b1ab53582e09ac3490863f783648eeb83fa405ed69096374f9d442a92c5f60e46167355b9d5a526360b7cd1edf603283df0f967caa2d354c1c80d50d853a92a7ce0db07c7a5eeed7507863a826e65d1c0a15db72b9765f696e2b3259ec02010c1ff91140	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705ff8e1b2ba9bf1e580ec92ead315595fd2c4eb1428b936c96a016da731f4a4b71d8eb38cdf411	\\x000000001882ea780a9b872be7e2a960	\\x01000000001882ea780a9b872be7e2a96085debd29c40da491259d04cc32b3f4d5cd6c118dbe461f2ccb47952f4efb1e03645eb2805446387cdd
1	\\x000000006e3b033da3246247a4b7d0fc	applied	1893672000000000	\\x01000000000000000000000000000000008bfbf9363249d54aab5be0f61ea1ac11d05c9e398fe5fcc0b1dea6277a65d48c6bf88d5e9cfe58a9b52883591f10a67d221b5963b692526074ce3ac0c8669a8a43aaf47518abe3ce6e45a5d72ea903fe35935d3d1abbb8931f54069e0a6a28f2b6616f608f900fb38b81b21b9d6955c025d9b415afbef59445fec283ce5b755e4dcf	\\x9fce545367bcd222480e58639c256a44	\\x01000000000159edc058d9b2ed71690705a57bfa6de3bf5e7e0c7b081ec9388e846a7b71dc2ac0a818b4bf36ea11388161006e5ac13049	\\x0000000016932dc344aa530d9251c6a8	\\x010000000016932dc344aa530d9251c6a8ddb887cd7bb9e366d84abde202f8c3b2cfea06c6d38757545de83efd31c1a8989f7b8d59bd16a4
\.
COPY keepfor.contents (tenant, id, blob) FROM stdin;
1	\\x00000000148d52cf3c9935260166e9d4	\\x010000000002521eecdc7e2b45eec6b0aa86f717e9aeacba2a98bb226bfaac3753b4b87571685fa7237dc6d9a08f3fd0e9ff03ed9e005c423bd1db0b9f43bef601918940c64a007af2
1	\\x000000001731c0a880451b4c28a0e1c9	\\x01000000000a395b18699ab51893d0832e35ff3fa855e77601bbb8291a5d4a05cab101a76e8541459dfbf092b516323a2a425ee359db961e7beb54c0e0fc03890c99b4
1	\\x000000001b52c801225f2a7ede89e4e4	\\x010000000002521eecdc7e2b45eec6b0aa3b6dfd019b97f4bcb6a2f547842d50f1b8f6f906cde364bdae2cbc8470a9391b38c123dacaccd25520b33ada289859c911cec8bbeb
1	\\x0000000034ec09d4174a6c9266c66cdd	\\x01000000000ea07530108776544d7812eafed14d4f575878321e79249cdd696b4c762387a6bba018a7ca78430e2f2866bba6f01bb25d067e3056793715ebce518b3a7758f800613c79
1	\\x00000000375cfc08cb87d427595ff416	\\x010000000012cbaf2870f476cc8e318c2508dd1ac0b9f075c3d0dc95fbe4a7192dcf157909cf3e28770bc7518cd0db3dbf0ba4cc37616024a5878e78185aedb2a974c9
1	\\x000000003bc301bea38c578b801fefb1	\\x01000000000ea07530108776544d7812eab2cd45fb083578c3b9f472b40971d654773f89a93d17d77ac2b3d3f59519df6d8fb0459a0147d4b9b39dfd7b2f10142b8dbadcbba1
\.
COPY keepfor.contests (tenant, tree, job, id, at, words) FROM stdin;
1	\\x00000000068a4a6290dcff4054e7ffdd	\\x00000000068a4a6290dcff4054e7ffdd	\\x000000000f34d0413729ec4ce980510a	1893672000000000	\\x0100000000068a4a6290dcff4054e7ffdd104ec0ae3f7aec1431fd29a03c875ef82a9ced06d7b6e3d804813f0de711ce4dd9ef6dc76cb2797fb6b5d7a63a
1	\\x000000001050dbef6a0f3cca754b4b69	\\x000000001050dbef6a0f3cca754b4b69	\\x000000002f691370b1a81e856085c984	1893672000000000	\\x01000000001050dbef6a0f3cca754b4b69ad884a370f9e49e2154281d4f1327f024ddf8797d7a549ad89fb623b7433f62296c7abc4c31feef04f886cda71
\.
COPY keepfor.conversations (tenant, id, owner, trashed, archived, deleted, last_message, created_at, updated_at, heading) FROM stdin;
1	\\x000000001324cb3b25ea23b662452d58	\\x0000000002521eecdc7e2b45eec6b0aa	0	0	0	2	1893672000000000	1893672000000000	\\x010000000002521eecdc7e2b45eec6b0aa8a3c99ae9358e62a972599e87c75d58b0cb26e36ee27028c389823e67b55d1de179d72df0fbded3436baa77ddf763b5437112c01046a8baebee69a6182d03ec82fc5c7d6113be16d0ff64d9a1d02c38b9a
1	\\x0000000033335ff9bc33adaeb1a75119	\\x000000000ea07530108776544d7812ea	0	0	0	2	1893672000000000	1893672000000000	\\x01000000000ea07530108776544d7812ea56e4986763beafc48aab49f9d9ca31ad0d5807aa8d26f7748351afecf41a2d3be0cd8500bf502e60c812d97463369357a3fe345f17b11dfdf930e42d1df94d80ff0ad7eae2f33a9aa4499f77e1c0b53fcc
\.
COPY keepfor.cursors (tenant, name, "position") FROM stdin;
1	audit.indexed	108
1	audit.pruned	0
1	reschedule.files	-1
1	reschedule.trees	-1
1	reschedule.versions	-1
\.
COPY keepfor.decisions (tenant, tree, job, record) FROM stdin;
1	\\x00000000068a4a6290dcff4054e7ffdd	\\x00000000068a4a6290dcff4054e7ffdd	\\x0100000000068a4a6290dcff4054e7ffdd6e7c1ee98e4a452ba14aa4701fdd69bde9b6433367db8e80536ea086b8d41a4a847eb8d42ad108342dce196b21dbe14a871a38cef5a90390ab823e57c53940415230fb8dffe07e03c50383c4361c663e302506e9247cf43b12e0819e62a9f4709befc129cf240dc1f1ed46b352f0fbc6f0860065d8ad91103efde1a2d9aaa8e26c3e7315f066cbebc54c318a7fdf9747fd259990d666cdec688466e80bf4663db2efb118fa66d06704e0744f3c5ebc680571092e30da6235e5335c1201da11baf9b015953260d98d0183ba3685057dbb11039f0a7c03c5ee97b7ff90391d17443bed692544206c859d8334978049e9c2e6891ec1b6dd012928250db9d70f37093578b39906b5359c21dc3fe7cdba963b36383c480c6c02a77c3ed3c903263e14b3625f426fb5883fb9d53379cc26b254b03c21ef1cc64c4d96007080a570a07fe9eb853c8a2aa39c3ea13d88948a0553ddb193bcffbe0645eaf1cda260a07ed3d0cfba7ae0088c973be4fccfc6569042b5056afccde9a987135d861f008200158fa47c3f9d596c4e73e706af87689621fa14202818d25e6222605d03a490fd280c3f7475f34f4c25fd50e68cdd2989761ed0314aeb3e34749d9565e578e89c53ff246c4ff37692a5a394252806f4a8642d8d3159d8600ebf64b5874c39d82115a6d808cbc4dab01318fe53c11b073a23c225c736e8231a75623af5645442756b5eedc5037c8bbc3171b5fbaa9d4a9a71d8faed0501f22ba666cb2f048fdc58a90592dae329fd8be4830302a5ae1088937870f8872660f0b4d98f12d71e03d843e3d7130c715234fe68fb12267cebb8e2b71e7b289dad4a2f5ae894cc0aaafe8d26459bdd3054795132eac70ddbf2b0995b6a206203325d75063317d3174ceccf3c62b2
1	\\x000000001050dbef6a0f3cca754b4b69	\\x000000001050dbef6a0f3cca754b4b69	\\x01000000001050dbef6a0f3cca754b4b697e787b8189481f1bf6549c8716ad7562740746269eac5bc8514a03933bcf906a64ffe8c0b225ac530b841857344bd7664a3d8c1488a75399293fe9f5639831d6e87817beb0b6e438485ca6e9f09cc960395c852700415630260e45d2addfecfd559b56e1af6db02c2107443c1fdc7f41b8f378952de3f3cd56c92cefb5de81376afdf1a72bbebe2f699e45d88c316b8555b7fc553ea2260df3785e2bbf6dfe4dc13a4c4462dd7218cef9c5f5dcc06e81e230675463648f3682be72e02d1d22ccd1dbca7e125ec12c2b3909abeaca9c171e39f0a8b7b0534936fcc100afe1789a39bea5b94c63f3592ba0878bdeef51089f112636f0f9f58f926c93c985de28079951147db105a170ad910251cae1c32b120b07726466a030f65e1226864ea5c91fa8b7f6437b99d049b66eff2f0f227f95c7ed566c10df4771014f1bf53d6c6d53e893548b082044932a4ce491ec0ed7e91a0224d29a76bc510774a165e1f8d1fd88f9d9f15d75a35f3a840f64708d9cbe206acae2106314d8351639f8a5911104ee9e6364ed1f86d74c6fa536a7190160363e40ebcdbae91bce2e8cb5c79c0e34fe0eab1bc5348fdad2334b3d2cbbfbc8e715492f921fbee43f4e6e4b5b48d9299df11aff4679bae7d76e14fe97f16973c2c3469312e784e9336766ee3880ca90a4c235ea63cac3d586d09785bb7aec79dbf32c8872b5e6a161f83f9953b0a93af3c3f7392675eb04f83fea641a7691b8649556b1b6cfb516254b387550b1d2816b0a6b658b2850268995284654f26b36f10642a08209371033f743f182e66fa7e0f04b1401391a50342fe43cfe89e5a1a302d6b5ab850adf7cbbe656afaaeef9cacd1842b527683ab921cd9eba9a684ea62a35e9a5a82de91890d96fb3a89ee46f5c
\.
COPY keepfor.erased_subjects (tenant, hash, erasure) FROM stdin;
1	\\x0fae32aa335da646a7e344c3f582b844	\\x00000000661c3e7c6494b7890d9fcdbc
1	\\x314d3b175c8b370868ca9d451cb0c5bf	\\x000000002490d74812c6162bf1138e72
1	\\x4af5bc6100c8dc1cc8558880294b02fe	\\x000000006e1389a7f48995de1bc6e4b8
1	\\x91cd2589db36ffd014e7e623a2273abe	\\x00000000442a271c730a66259f60921b
1	\\xa65420318b4f5b751fa416902addab38	\\x000000002490d74812c6162bf1138e72
1	\\xde702810fd901eb66e36a8779b0053a6	\\x00000000617f6f76cdf229661d23543f
1	\\xe8c202b13bce03e131bd8f61e44ddfd8	\\x00000000442a271c730a66259f60921b
\.
COPY keepfor.erasures (tenant, id, status, change, reference, found, requested_at, finished_at, unscrubbed, tally, waiting, pass, due) FROM stdin;
1	\\x000000002490d74812c6162bf1138e72	rejected	\\x000000002494c54cfa9cfdb0f0ad1776	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N
1	\\x00000000442a271c730a66259f60921b	rejected	\\x00000000440dcacedc7f81451646f6c8	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N
1	\\x00000000617f6f76cdf229661d23543f	done	\\x0000000061c98a5540edcfc21cfce479	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":8,"audit_index":11,"jobs":1,"keys":2,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":2,"trees":1,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N
1	\\x00000000661c3e7c6494b7890d9fcdbc	deferred	\\x00000000660dbd625a9010d96776be7d	\N	1	1893672000000000	\N	\N	{"rows":{},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[{"reason":"legal_hold","agent":"helper","latest_start":null,"jobs":1}]	\N	\N
1	\\x000000006e1389a7f48995de1bc6e4b8	done	\\x000000006e3b033da3246247a4b7d0fc	\N	1	1893672000000000	1893672000000000	\N	{"rows":{"audit":3,"audit_index":8,"jobs":2,"keys":3,"record_subjects":1,"records":1,"subjects":1,"tree_subjects":4,"trees":2,"versions":1},"removed_not_shredded":0,"authorship_removed":[],"host":{}}	[]	\N	\N
\.
COPY keepfor.events (tenant, id, kind, at, facts, host_references, claimed_by, claimed_until) FROM stdin;
1	\\x0000000001e369e0d5b51369a70d5e96	decision.contested	1893672000000000	{"job":"00000000068a4a6290dcff4054e7ffdd","agent":"scorer","cause":null,"reference":null,"contest":"000000000f34d0413729ec4ce980510a","erasure":null}	\N	\N	\N
1	\\x00000000024e8d86af2b4df9263ed6f2	decision.contested	1893672000000000	{"job":"000000001050dbef6a0f3cca754b4b69","agent":"scorer","cause":null,"reference":null,"contest":"000000002f691370b1a81e856085c984","erasure":null}	\N	\N	\N
\.
COPY keepfor.files (tenant, id, ticket, tree, job, agent, state, size, created_at, name) FROM stdin;
1	\\x000000001731c0a880451b4c28a0e1c9	\\xb6b618e8f2dd640659eaec04ee211278	\\x000000000a395b18699ab51893d0832e	\\x000000000a395b18699ab51893d0832e	helper	stored	18	1893672000000000	\\x01000000000a395b18699ab51893d0832eef6a04d785e52e7456dd851bc2516a4a1be109eacb9633c97276af81475d08ac9aceeaed8ad3018503706e73ba5eba5fe77385
1	\\x00000000375cfc08cb87d427595ff416	\\xb07d9a5d03e5ba4029df3e0f5adaf616	\\x0000000012cbaf2870f476cc8e318c25	\\x0000000012cbaf2870f476cc8e318c25	helper	stored	18	1893672000000000	\\x010000000012cbaf2870f476cc8e318c25412bde4a869ad46f918bba437164d1e3aff227586e190ca4a3e4b33bc12c472e85e1538ac2951be1b1bdfcab1183d5cdf37914
\.
COPY keepfor.held_copies (tenant, tree, blob) FROM stdin;
1	\\x0000000008607bcc54ef1a335864dde1	\\x010000000008607bcc54ef1a335864dde17b14665e3a5c3ebce4f8218da6b814a59cdd0318decaf65c96d17d4cf4ac77b391550fa204c0d91c59e954
1	\\x000000001181893e74b3b3717f7ff853	\\x01000000001181893e74b3b3717f7ff85349915e1edb97e1dcd4e83569fdc8308971f82de5208c4a0f83c57f9bc682026ab8c316432be0240e61cb78
\.
COPY keepfor.holds (tenant, id, live, target, placed_at, released_at, reason) FROM stdin;
1	\\x000000002071388ce0ffbcbac956f415	0	{"subject":"314d3b175c8b370868ca9d451cb0c5bf"}	1893672000000000	1893672000000000	\\x010000000002521eecdc7e2b45eec6b0aa95929d26ebaab62c0401689f2a6201f8e4aa6880f39667dc36a2f65245b46d861b0d89648bc0efe6d1d1fa5b
1	\\x000000004043e82aafc02c23ccb1af5b	0	{"subject":"91cd2589db36ffd014e7e623a2273abe"}	1893672000000000	1893672000000000	\\x01000000000ea07530108776544d7812ea5780e50e2d041b2f4521db88183bbd9967c6eb7a8531f9d10072eb8437c6e372817918a1beffa312e8e78ce8
1	\\x0000000060d1bfc9dcddecdf885adb86	0	{"subject":"de702810fd901eb66e36a8779b0053a6"}	1893672000000000	1893672000000000	\\x01000000001882ea780a9b872be7e2a9606d86af68f1253342210fc05dc7bef313aadcbddf97d599b13c0aca5ce1c630e4cbb39b1e1a505344494112
1	\\x00000000657a362e7eeca72ec833b2e0	1	{"subject":"0fae32aa335da646a7e344c3f582b844"}	1893672000000000	\N	\\x01000000001e98b488eaee5f3cedcdeb6dc3086ba426a99af1646a72813665e14a0edc7b7d02165c2255f3d6059a4f4b150f41b625d9373d734be74f
\.
COPY keepfor.host_references (tenant, tree, hash, reference) FROM stdin;
1	\\x00000000041fb6e56bce339fa5d557ac	\\x849c4ddd074886d58d13e1acd8e6205e	\\x0100000000041fb6e56bce339fa5d557ac95eed476fc11dbeddaa29e6f87b2cb51becab750023d24703e57d2fb9719f545da04f088345bd63793ef5812236ee11a1826c68b7aa78013265700fa42787e1f3249320f46ff1987
1	\\x000000000fc6eefc7d67c42cb2f0955c	\\xf7e60c952f6ebc4c4d87d242505f36dc	\\x01000000000fc6eefc7d67c42cb2f0955cc7d8e755405007a460a8a3f10720366be5296b7d99cd5d6dc66b83ebbe2d2565c77f41cb0f8b34cf09618d08d24b6aa1d024334203ba7b420038e66be2585c386e72616447cf28e7
\.
COPY keepfor.jobs (tenant, id, tree, parent, agent, trigger, member, quarantine, labels, started_at, ended_at, outcome, facts) FROM stdin;
1	\\x00000000041fb6e56bce339fa5d557ac	\\x00000000041fb6e56bce339fa5d557ac	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x00000000068a4a6290dcff4054e7ffdd	\\x00000000068a4a6290dcff4054e7ffdd	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x0100000000068a4a6290dcff4054e7ffddca1508305e9b2a5be4e48f0a552cf9549dbfc94ffb2406da3abf45a13180eb3759310d1fa8c594e55819aa445f709ba1fb8e00decac69cecfda93fc488373276e835a4bcde1f1c5a3e04587a413bb1f028f69d3c2949ccc1bfdbaff5d9d0d1e9bc0e9540cd659cd1786fda8fbac3da033607484d72005e63b24bc1b52d7b4c5f0b5074afffc6590ec5f8361a3e07bf6cde00384762f2fd26995f64b2d72586d30e23a13eff11eed7d49224202b025e4f26db12e34a7e45b8eb660606fbaa04750cf05328f7d28488d1fc2993
1	\\x0000000008607bcc54ef1a335864dde1	\\x0000000008607bcc54ef1a335864dde1	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x000000000a395b18699ab51893d0832e	\\x000000000a395b18699ab51893d0832e	\N	helper	chat	\\x0000000002521eecdc7e2b45eec6b0aa	\N	\N	1893672000000000	1893672000000000	completed	\\x01000000000a395b18699ab51893d0832e835490e091ed62d76aee04a50f63ba39df9bfa9c7dd9f60df07c70ef5d88bedbef9b64e0ce72e45dd7bdb0887b93b92b39f4b5060a5334acf717f6c759541e66b0c3359f0386701330cd38468730f6df6913a6601c78c73dd0918ce2b9c9e6e28d78f7d309ae8c9246cbe9b74dca04fb2645de4d5d630c88283554b444383439c66d8634319ed1a32aa8e24c4b19e8d6a4d2a0333c2bc578cb8c5bc0f14dc872a085839f0f13e4fc146e6135620c7fc80495e75cd7860fe9c4a50116de942c04b12743503780972419817d66
1	\\x000000000fc6eefc7d67c42cb2f0955c	\\x000000000fc6eefc7d67c42cb2f0955c	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x000000001050dbef6a0f3cca754b4b69	\\x000000001050dbef6a0f3cca754b4b69	\N	scorer	api	\N	\N	\N	1893672000000000	1893672000000000	declined	\\x01000000001050dbef6a0f3cca754b4b69f84760d887cf63d19b1183c7c99be490f333381fbd466b08e977c4db110ceeba77022af38464ed93490189a2e67fd207a9884c55c5137fcd782b28c086509ae1c74a5c7b51676287279e82344c9db75b0c2c074d45081e2ab1b9b7ace20a82d01afcf45f9d3c07c4dec5b7972b5442e0b62cd4aa73cef2f6738eabf28e570990e4da460330d63d2c5db2af6f5731da0ab16704779c98092de9409e9ed06194fffa1025fea147fdf0d9bdf3e70dd776dc8758330982e4221d5fc5d6ba1ba6fd43345647b1e40c0c4842ba270e
1	\\x000000001181893e74b3b3717f7ff853	\\x000000001181893e74b3b3717f7ff853	\N	bookkeeper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x0000000012cbaf2870f476cc8e318c25	\\x0000000012cbaf2870f476cc8e318c25	\N	helper	chat	\\x000000000ea07530108776544d7812ea	\N	\N	1893672000000000	1893672000000000	completed	\\x010000000012cbaf2870f476cc8e318c25905149363d51191dbb345f6acbcea46744f2bfd15f5a9717fc606dc924cc0a3c632f814e3751f8d8cae1614e1d0b5bedd5df4dc49550186f80a11552ddcc53de12b12914a77bc83140b5f396811c3173e8e99cb09249ba31279909ea476c43232439f6332de3a2d256b7c54138eccf90018016db678e3f9be084bc2767066ffa146dd57d2d7bb140de636a91111c3917d2a8439f21c471d876448e226b8f831506e2d4ab702ee616e05b20996314565da3e0676596d0f700f107f0a41aba02ab29e72c9bc9f98ea8996b6f7f
1	\\x00000000199196acae8fb7462116c870	\\x00000000199196acae8fb7462116c870	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x000000001bfc6d82c278089c3dfc36db	\\x000000001bfc6d82c278089c3dfc36db	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x000000001d5971e99948fba606cc17bd	\\x000000001d5971e99948fba606cc17bd	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
1	\\x000000001f6a415a84823dacfbfcf8ee	\\x000000001f6a415a84823dacfbfcf8ee	\N	helper	api	\N	\N	\N	1893672000000000	1893672000000000	completed	\N
\.
COPY keepfor.keys (tenant, slot, id, wrapped) FROM stdin;
1	0	\\x1f8f9a87671699a74a208ea5f037c8d0	\\x0100000000000000000000000000000000cda6dac710649bbfe7781aeb293423a09a2089b113c0cebccba78b55d8a0ca505f4e59726fdb809e72ca22127901fa2f707a99054dbd068997286e33e4e1b522
1	1	\\x000000000159edc058d9b2ed71690705	\\x0100000000000000000000000000000000b576f32cdab1224c8436777ffe40804aaab576772a2642d270ffa82aaadc97ee36e3316bdbb66a6b12902fc104f2f3df03f28fc836c349137ed0ca482ad9bcf3
1	2	\\x0000000002521eecdc7e2b45eec6b0aa	\\x01000000000000000000000000000000003c9bc603eb2df68b1124972b2fa7f7b0b34505613cdb243599f4c457a81e2b0ac13bb41e1613eeaf5098785f78fe3dbcf8fe9fe2471e2e9eb3e7cee0aeafaf88
1	3	\\x00000000030b0892fa34e13a2c0fd489	\\x010000000000000000000000000000000085de813249b94b40e1b16af6683742d6c299f432b2c41f627a334ea1ccc3f135a79f33888943d6ea1b7a6845def8723b61232e1db0dd28f6c26f7705b8e995bc
1	4	\\x00000000041fb6e56bce339fa5d557ac	\\x01000000000000000000000000000000002dfb0c94c1b441dff8779209fc90ea24b96346574fc7e7915cd9b6722ee70cb76f24217d0021e62a0e313016b49f04f9d4660131704a64ae13c825cdeeba822e
1	5	\\x000000000567508a85fe3d9072c515d9	\\x0100000000000000000000000000000000b01560d485088dd1f1db70579d8136de878befd306e688bbe2916b861924f32d210da54e4d3781d0ff5a5d690926d14ef3788fe950c0e7bc821ff56d762539f2
1	6	\\x00000000068a4a6290dcff4054e7ffdd	\\x0100000000000000000000000000000000ce944adb76008b9aa6bb24222ff1cad40482e3c76c1edec75b1d56d10cf9b79bf8b77d5df9900baf32c964efe4dad9ce2797233eba0640aeb18016041bc529b0
1	7	\\x00000000078469496b21da8846adaccd	\\x0100000000000000000000000000000000a2074014c222ec2340a84bd4164feeff51254d9b009a3cfdbb006cdfa3710d08ad6d7baec683686ccd1c2dd8c3242a61149b7cf074b11db70f7d1dc84225941b
1	8	\\x0000000008607bcc54ef1a335864dde1	\\x010000000000000000000000000000000041bb68cfc764d80e216ae24d9460f22aab0a1c1a0f076234047d161c83509cff06a4ff9c2d12957c64973ebb0498dea43a8a260d8e3214a6b7a60530d986bbfc
1	9	\\x000000000949fa000c9328a9bb6b3cd1	\\x01000000000000000000000000000000004b00c540ef462274ed6b85b76eb0de3bea56029c6d3b78b327516d12ab4d8e22e62db1eb0e9e7f1387353de57633540809da7719031ce11ce71e0b4afb7bc418
1	10	\\x000000000a395b18699ab51893d0832e	\\x0100000000000000000000000000000000d178af4a414a223959666552c888d86cfa3e9b63f221d841ac839403c4ff475bc6306039b1bff5285c03c05ac2e079a8f00a16080dbaff587e33c597c84a8346
1	11	\\x000000000b4c25456f5c912158622620	\\x0100000000000000000000000000000000c683aac6275063c42938a505a319f62d8ba9e6420b22228bb66f51da6451f908586dbcfe9a23ced14ed30f0d942a7e356dd325e5df70dae0230859e0d0754733
1	12	\\x000000000c51389218ed4d355276e7aa	\\x01000000000000000000000000000000004f560f272640f0f3cd04a92a75010b94c3203230337ee43bd12e398763f885176b186420b7c0217b1a0effb845cd005d161f0e4bb740d9912345b190576a5ce1
1	13	\\x000000000dec53b91fc87efad3f82e7b	\\x01000000000000000000000000000000004fc86601c9070ea219a487d5e24ce62fae9ab4ae4b86b45766d5fc8b1b603436200497a8e4c5e97cc92ef3f025cb11d0d7cd6f12964cf82b5be40612c4834328
1	14	\\x000000000ea07530108776544d7812ea	\\x0100000000000000000000000000000000ab8900f29d3b19f92189ff765e20b8b8c6d0bc9ce1413ae641a7c279c87856f1eba5d124e5090c04227016e59b1a5db85a102afe5b4d915b7110e7ae6f6e6ac6
1	15	\\x000000000fc6eefc7d67c42cb2f0955c	\\x01000000000000000000000000000000007d636e8277c2ce81af6dae03adf1114e7b4c00ac6caba29caead267d6b865ea94744bc02efcc7601ba18484108143277af3d101b63f72a27ce2abadbe4a7a3c0
1	16	\\x000000001050dbef6a0f3cca754b4b69	\\x01000000000000000000000000000000001fc07e352fa7a95e16b46e223240a7d7512a695286216daab82878671edfbfcfa58de617a0272559573b91b745e3e8b01837f5a856380253191cf553d56e123e
1	17	\\x000000001181893e74b3b3717f7ff853	\\x01000000000000000000000000000000003452e0a0b243d94afac4a7fbfaed6e11a19042d8044cee65b0956c1870b0943223adb3f7c6becd52d93cb181b9cdc56d5e0ccbb808415a40d4739f3eaf8e687b
1	18	\\x0000000012cbaf2870f476cc8e318c25	\\x01000000000000000000000000000000005e3c0fcb2c18d02964297db0f53d6b5f6e4e11d57f5afb843a7ae53edd4f6288d513db696d356078986deda73952fe9436b41d8c69c7e6bae44aa9a7469f134f
1	19	\\x0000000013468e25333b661b6c7f7282	\\x0100000000000000000000000000000000c23ceea5ec8d87b45c4e4b3eb3c99f678c6f4d4c95cf660dd58f212474fa3e3d618d72286f3f36b87da9e84be66861b61b7770fa2b08e124baaa789aeb1edebe
1	20	\\x00000000149e38e6bfe0c82285413ce7	\\x0100000000000000000000000000000000fc2401e723b879035f8cfb08a1508c2b7ac956aabd72e36eae02c29a58a6fc28d871d66cbdfaf89d643ba424450a372efd31950acb6c58801345c8dce3b89e48
1	25	\\x00000000199196acae8fb7462116c870	\\x010000000000000000000000000000000015569e060d0644d868a3d4c6fa14c42a61056e2b5597427c5ac191be6ddd8fee9dc16c6cb65181ca1f9e2930d206d97935b59c842baaf90e60fc59481e5138c1
1	26	\\x000000001a0500f9753ecbb5045c8e3d	\\x01000000000000000000000000000000002370dbd43c68344640a6831c7ea1b75292ee667d6a582701a3c24d9ba687dd720ba0a0e6e999b89f8301994e93b9e17ade5cf2181bf754782ebf18ae9bb0f897
1	27	\\x000000001bfc6d82c278089c3dfc36db	\\x01000000000000000000000000000000007f6d6487baf3cf6fcbe3912fc1584de921808291f1a98727cd4c5fe86878f0d4cfee8ee0107191d2f9349121be335152bee7012fe6fc078a8092adbb8ca2dba7
1	28	\\x000000001c10fbb5f3054d63c30160ed	\\x01000000000000000000000000000000004cd3505a22b00f8fac92c895ee657649cc271b587bc31aa1e42f4dcd8aa6fc19c71d698fac0b8951ac204a31d7f86bb9ee89da071551cbb2111951a73ef5907c
1	29	\\x000000001d5971e99948fba606cc17bd	\\x0100000000000000000000000000000000ab60d42769cb2e2caa1f21e4ddfb40df68c179117fa960e6ff3f947887252781f7f55e771a63262dea5e232f3147d62dadb36a1e2037ce0dd8c71d6c72a15399
1	30	\\x000000001e98b488eaee5f3cedcdeb6d	\\x01000000000000000000000000000000008f1920454ddc50419524c9fad8a5c5e232b0f0f91f6be7cf064c7e12c9e7c8c6f2200c286ad5f0ddfd9a3515fbce48e2068a9ff2eee335fde83ed24586329f2f
1	31	\\x000000001f6a415a84823dacfbfcf8ee	\\x0100000000000000000000000000000000df9858cd844902438e9f6e3705de6975e936748d42a87f102a9ce858b43627e6974fba21f474f45caab02a0bdb0f80cd2998612ee2753a2b552e284425c0d3e7
\.
COPY keepfor.ledger_lines (tenant, seq, id, entry) FROM stdin;
1	1	\\x5205b32e869ba1f75b2db4fbe8b88758	\\x0100000000000000000000000000000000dc5d7169d6656e3d52cbb645a7d1cc42bb22760a157af303ea09d6866bcba5154aa830d39d04a1d8f75232cfd5509283d0546e55d4d6adf47134754977f93aed3cbbfd3246349b6b01a9aef1b272d30f77d85e2136d9274ba9e6fe70d23229da33cee02a369f843b4f7c7fb425737af749be6d6e6f9743018956b2b4f080142f3ade563875f1b9527e076c9edadde617546797d146c5b40ad2149c13ec2558645834e5d7747438ba1b21634aaeb974d19390d81771d6bf525760252f08db3f4a0fa30a47be59a6a777d05cf91d2515e9a030d550d6f31caa170108dbc3df41f5647569e45bf6614bbe7b3211af980d268f69f20b273a9198b81607e77c0a9398eca811aa2bd536b50069cdec7a7fa65ee46e5471684f3bb9438c27cbe08f1e8d9f2648507a9abd35754ba6e73a57ae8e0a27b163b9bd44e8e30c1b7bb194a5dac0ae5f5d3ed86bd9cc6634f1084f6e9638060a43a1873c2660314624dce345a554b831682fee4a529e32869e73e13461eb96bdf82aafbf221fd92ce0ad7085a10875d9df566cc9699ccdd6889bad981669ba296917c318e69ca9fb4f84b9c87234c1360910bc3820fbcf506b3093f9378cd9c141bf9e8ffa4fd1d0e4e207ac29bb7072d3e19dbe86d9e0fb3e22fe8ff14f2bfb1100a8572bae576fd4757e9a9902996085142ea0d966111cc3f49be1dce07f786574a636823396f1da279b7cfa0834a2599cd17af0e7e3507fd57181038f281cd7e246ff1a15d4fae60a10d80b113c4bdd8568160f8a7cd1d9a1ff9217b48ec5c2474b06a47f9323bf212960acf72cae6acadba9e8392e5b5fa728361b9abf1c78a3bc04e1a71faedb05bc30df80032eab3b9811c376b450f3ec1f6adb27b9680b2bd1bbc223530bd0b6709e70d5133160dbad53b26999d960a850acea99cca7a549aa0a48d62c9d9074efdbe6dd33755776a639f7fbb1fe3803e68d64e58d0493cbfb2b342b1f87c49db2b3d6dc55d9c9f6c402fa158e6db8c66c1a638f640d120f6768284e821d4aeb48b6c913c3e475550c01dbb46b02e74753e0a76a12d7cce2c77dc9b7a203d2b16f6ae5839e0e6a93413e675f6d42ff70e39e0b8dbb05644770ce9d50814badf0ab7fa52c7479613c2772f0f5cfefb0df00da3d0e87e8b34a9dcbf54254520f17ce3f170ca5d02e03ab5c2d097e9a8d8b734a31ef2aa76901faac646498d40fc95e634c8d0f816c64aa530698974543861427c6efaeca3884fd6d5bc2aec41f9936bc8370432311c67b988540b14907294414ba3e4661282153a35aea1bb6605a1e68f18c1816c81e34adb2e356161b33b38b852d7348e947cb792e24f95786dc3bf586225e7b05ef002a094c98aaf9016b0d71fa6b0e8cb8fa3fe77d36fc9b401afd1b4addc5f534435c9e4da54f0ee1aa1225941bfa0440d107b6425831be64214d670ffd48eba364aebe4178cd6657221bff4a7f8738be3c247375b8132cc64b23d7b29c2fb7232fe44bbb3fff46e7294a74228e6acf6add9cce81b01c72b4e67e6a6f68bd20e91cffe89af4ab662bf42c44793ed040abbb5f9e2ee8604be4ae85eb66022438e1309437a058e4b28b422ea28726084507318fb4a3be03ef4660ac22ee8a4467ffdf8bb33386f9aaf3e432ed2e68cd3ab63d40ebc3e1e64d641c9dc49936de9903f52a8eb567ed1f9edbd08c0b8a8f09f5b226223049c1a4d169fce59d7a439f801715bd35a060f25cd4a0f88723cc51cad0ed4b507b8e817cb82db351cc0a8ce00af8b86249f92a10e1ff080a1fbde43f5e0e8537876859e8d1e505386c60f5c2748b25cdf9f875dce8be83be2841998f6ba2018a37ca6f9e5a8869bcc9f701822d09f5011af8b51b38ed53eee8cf8af6530eb7cea4928e4cdde914c25d6b664d5d86e2c3e4b2271d0f8fe299f833151972a02c849e3e0f375388a7bdd9680056487e0f296838ae94373507b4690315b5abd6dfa6c054249d30dee160cc2048d25e7d5aadd085564129c86c938b270ba09155bdfce3871dce6bc1cdba0d28f0dc65cb481ee4b25eb0a17166a86c2a9612aedd52e068b46eee99f41ace7c174cfac95fc169249e905ea01f965aa209006946d88a5ef95e7e8ea44c1916779bf818e983404f4218ce34d68f6885e581936387da6e8ed88de1f7314ad8ec12f47990b8f6572a8d7479e8fbe22510d77c504c5132e40b8946fc7d7b036bb4326730880d0cda12dd0e413d34dadde0df24c471d45983f34650b99db242aba866c88940589c8ec490c5fb5e2dbe1b67586663d4d086b80afd317040f3022f5bb70c71e2718bad5f0dfb3a1f934790e09dac51f8e67fca5f5eee543a65625dd38ce9894ee581bf1dd7913031844a14b2460f8db3877121eae73d52120f2f5f5ecc6ba98e1c7b32570a10c2f4e02b4280499eb24a563f0a1ffc3b3d08a4c1d6ac9f87ab7a11e688307eb6b4ce963e9d8b107f3e4e042ef095827f7fb7365b6ce66974634381b0ed2d69a2f507a98a82ab2248ab745c4e63308064e765ac97652d709d22c166e258f2d04704506c2510a15fd2f6e9034bdfb2161e1997e4fb402001d3f7874bbd46f60bc35d097935633e719c82e2806ecf
1	2	\\x8edd998cb1cb3c76b7e4d6c63f527fe9	\\x010000000000000000000000000000000093083981a7d9969995c2022e103114678f96d9f4218182988357ba2eefcd17b9dcc352f0b5e6478384204d17b2b9d7f3347fbc958457772f77607e2e199ad6cad1e94b593d717fa043b3cc0e38a5f3239e4e66ef9939077567ab8a2c65d0670c4435d317ee0ca2cc0170b38db0a14f8b06b36cf99db8ac39a81710fd8e4f6f3dff88e41ad92704c02c89444fbbaa9634fca710007ad11fbd46cef54996102312a8ebb00ffce4376ce857a0efa2316ae92208eeaa40f9172c7591ece00cee406eef3a834e158f73b4f6709ca1c311484b2897fd3a8397127794fd1749764b49279f40f94fe47aaba58c64e68f17318ad94b294f16cac4c55bedb9401ba47a09a22df1df95cb6d42f4b5e3c074a4f0cf
1	3	\\x124c3d931da209ed2c740cffe0fe8907	\\x010000000000000000000000000000000005e5cc6d55be4e3a8dd2c3c3c33315e1d308e84ef07d8b1a2220d85136996cc04fbd7e501a5405cc7a8412a93aef768061107c18d0840b2ad7b0fec4febabca00139516509d038e0c1d399543d15d45e33c138316c379637b605b367421301f1cc92c5658ab023b2de871b1fd0084bb221d7b73f3b3bc5b5a7adfc3593ddaf551cba47d18f6b7604ebd50a53187ddf00ff989e1843490368c7c856a7d3efde70a5590129da3481d4d52d6ba86f49bede05cba6325f81a17db1e1f0377568f2b6e0a6e2aa83c935cd11015dc5d38a342f86915be3393a2e1850f81f926de7aa9a3c484a99cc48b11811d11c23e4bd02a73957b3cc2391a7a029c24207da725c9a6d4474774b7c3e6599a243abac5c6792d878afac
1	4	\\xe19e1606ce02d5efb8b77833df61bdae	\\x0100000000000000000000000000000000eaffa3dc84cb944c1f620aff10de8ee9c971f445cef43964787667d52455b82a566fedadb85c52a7e0f542b55d624765039050f9ac6f298ce1ef37e0b8c8bf6a41fb3a66c549d7d7d324f5cd83ffd04f7d149913216975d9a1feb5dfe5bb12dfe79fc8fcdde104a347ce1c6b0d9b379fd132836ec04065303a2cd6a87482a35cf0d5da4f1dfa26e4125fba4da4b49582059c69258d2fc5739c4a00c0f9a7b786689f96b206323cc3eb142c9d38c58fa9b4a30b7709085fe89b80d3a27722007cb7ceec35e6d6faa00fa517feb70cdd15f45be96fa33db78177f28887fedc03a4af8a048e0a049387c630d0b8d3170a3b059b7bc53bf224a429d0553f277d7ffd7eea390b3e03b8057cccdace5e5dee20516875bfaca6457d
1	5	\\xfff0c7df25ceed9eedd1dd74eab448ec	\\x0100000000000000000000000000000000331e67b0e5261118476bbaff18e9fc3d2b31ae5500c8708148f12b96e6e222c775955207d9cf36dda4a082afcb672bbe31c68690e76326dbf1cfe9ba885d0d1395251c1825d6456acff8ee01894b68d54de9891905e3c83375f9c1edd3c72b05b9bcc4cdf9fbfbdd7416ec23aae060a96e1f415d9d651bff8aa3d8a0ba4d11bcd466e31d67240e684879825c96600be7efa2fca0ae20d29b6a097408bfcd02e8cb12a4375ec217ccbb43c5d8b7702d7d75d45c689b18ebd2708ac08834845a3dce5ad1c9d1ae779103aa9af43c22dcce4adfe0eddd4e3a6c45db5edd98299acf65749d49e7404d504028d26acd46a34555391fa53dc68068cd0b1df5a24e2030ea0f5d2728debb38fdc5ebf95f8860b8
1	6	\\x8726f10d847f70eba3bc91b63954c520	\\x0100000000000000000000000000000000463c8266677fd959b796144f4da542bc239423cf4d5bb5cf3204177fb0d87e395c46b37848bdd5fbdcc041b2efdaad49f6caddd6594dab038b2ebd487bceb4823a1df548ad6b0de639c2085131fc097fbc83b5a4692c4bedc4b7fde39a7787ed7cb19c7f0496c59d42d7370e270dfd113072b0a3086f851e1313d7e15c145b9f33b1b9d9025ae366920720423ea97946980d000111595032bb2e77d0a1dc9766d142fe3456fd48c2d31a7c74f85b3bf10d873617ce558c125e431a0ee4ac1ce763474d5e7a21cb1cbd736ac4cc83c0fa1ab2e031593116222893dc4793fafd170bdae7e868f1a9aa99653dcdbe54c4d20111c166cddc142a50962557259caf78f408781593c6f4a546
1	7	\\xbc64f5421c41a065d423e5281c75d42c	\\x01000000000000000000000000000000003846ae526b445e3216a0889a93f7cc77e03fa13573ca43f2e195b98dee6eaa3ad61254f59c715e7e246d5211c65c0ab7bfcd199e47b4ec86a109191dd0e5c783856cce1516ea82c3f7dc7aa877a7216b3bd5e144d06e60eec370a558418517c0b6ca2b52ad0edfbc437b0961c106ada47d4acb421c7592e5e0649ed905aa87ad7c80fc75047525356c97abd3a708e3e15cda7d02545f493882ce26a30bae719a47797c9deeab15428047eccb14bdcb3468ac782fbea3ae9d9fa06c2b40a54a2cfa146bdd4ec223d3ccc0ef5f93e271c29773a877dfe07a7922eb391a1db4e1c5793d91431c71bfcd038cc505d5e2908b4238ad4535f185d81ab9956d57442a6624eb24c22412e182c649bb6ada8f1b5e13a83d80a21119fe0d40844275be8a5ead92
1	8	\\x000000001ed421e5608775e4ed7d72c1	\\x0100000000000000000000000000000000ccd103ed6ef96e39638c5ca7d7ab783822dc77bf571fac1b57f213db7647f8b343dca15c19ded063a2088197145cff251891b05822085706934249717fecb2f6dcaa8cfde89b9e4e721e91fcbd28695ce4ef0af963130cd158cea312dc39cb36c7c22b3a0d9b60eac76af45a5fe12103f5c9ed1a5f7e98db66317aaf642b09173fadae0dff0f6ed3747036c2a58d8edc954babc74126c8baa676c919176598206772b560443c3687518f759b7345195742f3ab980b64c117ae8f0320118b4eedfc2c7fcaa6710194b0ab4d93448355793b3cbc308f6dc8feb97d4c83ebef405839619c8f66d2e71a91fc609868eec861f9af85c55f41a3f43e7964e60f0accc59e0fea5c98fa78023cc116c3826bda3fe7872e335a501c3c61b92722ae7bc942fc0fe0530435d2d5085982ab
1	9	\\x000000002071388ce0ffbcbac956f415	\\x0100000000000000000000000000000000727ce8d8eeb4c1206f039709fe070fb88a9893a9f257b2a053611b954d070848f0f839f1df4391e4fe6f93e4d56a40b54882b8981160b8fcf746a6187f033fd02b3a5ec2ef0776c9dfde19434f627caaec3e825d53c7deb7a71bb825409941055c76ec38cde34032afd861b624718dce759ef6847c18e9dd6a6853b8f405c7d24ecdbaf2b4e1bd5f03e2e45a49ff29b1cfd071b6fa1c85d345f7bda5b8c34261a1d88cfc042d7cbf8db675b3532a7f17f48a75177552c29b8383bc47d6edee8ac45bca6c5c8818e4b156bc4c96701cf469a3386a996b4af159d4a344e6990e7dcca689655c1bd4350c25643a10ebf193a8f7973d3a7c00a598
1	10	\\x9ee2d64ddf10a0a55d8fee455a46a113	\\x010000000000000000000000000000000034c042048ae781456df86967660ce59bf58050c91f6c6af7b87cb60abc114ed096b36439d1bda181f5ec26177b2263d830688c2529f516928451a19525f55d0f03f1c3d675378c12ec198f72b5134124d3bb771076804f3ac5df7b56eb8fb69de6936f3adf117309cab9a59a7d9d916b5915dcf863a11764380163beff7083c5812fef7bbbb534468e67f3f651f1155b06d115eb1416dc222a96cbd132c9356b436a4cbc33134c948fb43e6de767c1a3b5e61940651d407a42aaa46baf4d2affe193a660709c672f07d2d72742b158d6216b9a59503fe3b434f89c83acb97b1ba10b2e1b25b4b42f9f88cf2a2551e0911a363ee05974b29153a70887a981d2c4b806551e0ed2d675a48686f295a80b7a2217ec740d3bf93a3fc09e
1	11	\\xdf8e4c62aaf6ca9e7bfdee1bdb0eb76f	\\x0100000000000000000000000000000000e17cf8485b4c4eef3d1116b343d5a0b72c18bfefd65e7a45bf01cbbd5c9e9f48bb824731290ed60c61223681b3b196bd8cd23c8aee31557999d1527bb8b1fb322a87f152822bdb07ad1e1addb05f34f2b6fba42e6fb1f32d377d9c83bb3397a3f8c7121df7de1d01f14c04c454e64d17a38c5ea487c99fbfea284c90ee87aac326ce8488e310265233efbf44ef4dce8e902bc42ea1e1432eb224448405089dfa3447ec1452a5f530b3dc3766664456059b620fd2bd80b8fec0e4489d8a5f36b2853bbd9d569b31d0554149a983b59c0db45842f36385cedc1a3e197008f9df624ad1c067b83c70d71c1584b61fc2ac1254c0d55df2e592f48f15bc136f4289c99700c6193419746ad60c7f686a569144092075d9b769cdad50e9e5
1	12	\\xd49673912eb4f77ddd9e10960dc72204	\\x010000000000000000000000000000000035c2b3658ae3a04a61234df4ee56cedf95857f3e7e153a4c8f04a62d8a96775a9af2e2e7da39cda687cad3a9785941cd8a34f89559a7fe1cfa489444a79cadd7a0a7a920660bc0f835a06bf235a37569bfcd4dd64ba4ff5a69eef739f0b5897d7ee8fa26f701072adc28c7f3f17a878b3aed0e51e067347383d895151d7a0ead5fe74ffa902e377de3d27812a0fd7ec663f5b151cd264a5299f00596e33570dae05c65b9ba46bcdaf0993c63f0161cd6d90de2cafb8e03976751d13d799bd3921a6264b7924930e24aa802ff16b9c1822dd461678b29c4a1aa3ee3ee211bafb455770d592205a8522f51a25bfbc21f353ca4864927375b63eb86de9dda16f561f014a2ab727d8bcfe288be8596e6d8625c1865643dddb284d28caa2765c05ad31b5ea3
1	13	\\x000000003e01c306329545462fe6103b	\\x01000000000000000000000000000000007106cebda3b5abddbc6f66ee346ad6e95d8439330301570b0a117bb4ef9e748d2f5e30cbebd07b5f5d750ec3738799d1293f0da0253af296ec6a691fe36fec16467db9cf948ba36b8cc518e9ba5887afc9c93ce4bcb7a9b56a0a0acc54f191e84d3c3d179ec2c653528f961ad27b2443ab6df546ad9432ae7fcaf75a73d8419d43c4eeb96f70c70b7ebab78d8e17dae2a93893f66ae89a209294b703627ed6ea4303e21aaea5687bc355a03adcef3fb9d339c8003634eac2000f042dd798dcd8c4bc808d7a06b537cde95af2037a5a8cd8c62b3b418de8d40fc436871015b928947dd83fffe9fc56663d47d85d3c3f60c0600a594dd4b91fb4cf4703375c8c006c4a334ac4b0afa74f07bb83a18452a6716d80191cd12980d7e8a601a16280f3c217ba7dcac94b8704bc5fd339
1	14	\\x000000004043e82aafc02c23ccb1af5b	\\x0100000000000000000000000000000000d0d9f92421c6907487ba5c1bfb13a9f77b8b1828b72ff9d33f47d67e6cd6ec917dc3b0c8d6209d447ea7ace362fda6d127e043284829a2babfeb181264a168ff3fb18673d21bc6b4868df26617c1680cf2e7b261a40ad31130276cd70d54a4317f3a9eec92a4736bbdbc5c526f545b1e176b3bcae39b6a229d9bf5e29d936d12a5be0fad014b8443063cc1e06cc1ed58ddf9baa0d56b296e54e1311b639af056bba78e85fb5c37ecef42352e02bbf2f7734ac25e29af397a6d5032ec32bf5d43fd7b84da0b708f0f3c68278fe51eb5848c57035c1449d59fa9c907e4532bb153c259fc192589c3d12942cf3c38b55456d6e2816d91bc0fea5f2f
1	15	\\x4af325bf650852e64ee4d607474eaf4b	\\x0100000000000000000000000000000000b3ae7b34f42e0df2ad9e24b33d9938445a88e43c7f94e8a8af38bc536f3d9f69706052ea96bef44f4772d6c0c397fe85696c593f115f7e3fbb055b26e4af13e71d348a8d6ff551c3d81a0aba60501354fc4bb4f14be55abb6f4cb37927fbdd480b12ffb99e5d32c682e44f13410e0c6887016b6beac7b803dcda844985a0d86c92a2e1e8a66efa10e9da73fc39d57af967b0e8a6479f678238863a389b5ef7f47579f5388d72949f04c77c4ee241635f3ba836395e7f57570b7840657a06fd39b1cb02f42b14a2afecd8ad8dca9d1dab02698649226ecf9a686a9c9667974b8cf25c5a1b9b5eaf107e242c2a45d821dfb94ee41aa541557892dc1fb09b456c5fe0e4218c4b4757b451a63138abae36135670f70937d44c9878b115
1	16	\\x0000000059c936ac48055f8e62ddbe7a	\\x0100000000000000000000000000000000c815973b471169cd20b06d7fc908d5f489ed32281568f6c9873e15aa18b934d1c480aa1f9963b1eb50d6c87cab40a5682bdfa8db744937952de83ebcaec323a5428874a137f9e17310c6e775fdbe594e193ab70bccbb0806ed7fc1dd7b09789202b43cdb54397af244092a65681d63f7e94abb68624f275b7130a21d81a3535a37625df60432a91e2c767a125a0fc8ac9844a4cd6877425893dd551c2d33eea802449d8ff45a6059645b55f665941dec47f6b08d378b0bbd65dcccb64a977830e49643a44f38f75ad62e7e546f84cfe1ce5d9747ea4562154c80537f3380b97090857e7f8087e655f21c2ecc1c2754f1b6c482587fa037c1492aa7cf60f2e504d1f650
1	17	\\x000000005b09777a5afce29c0620f90a	\\x01000000000000000000000000000000004c30686a85868950d32793e4fc6bc3c3ee36c97155996beb2def122ece62335c4ec05fff936af946edded2f5a784f2015fe279015143edd57bec3f3bf47d1a4c475ee21eff4d2ff7a22c6a284a90d08f2d50ae9f10c68c29657fee2453660b276807aa49907ad41b6d15e9226a39f84e34ce285cd344731ff6f8e1edf451c6860f3a8b66388459d907a32b92308c28586edff5d0c4abc94595a3ab47839e149b49ecdefd51c9030ac37e7eb05c6b31560038d765e127c02606ce97ea2078c487dab0bf5f7bce11794937a23fbef90b651a6b9d38885a4b70c7891c32573c375a11c5daad2aef7a6ba44bb36825108c5db182b9c6c949b818b720cd9f2080d2a6650665
1	18	\\xd772211fbf6db04cca9009ba7aae4799	\\x010000000000000000000000000000000033de834c131988b5abcb4dd64f88fe4dfe79ca23d275ad3b0828b5e4ae189c8a03f69eacd5526aea0b14bf47fb1e641995ee542c9e2f516d8e5ceb9f816b2f1c2147d8d49dc6420febb82f02771cfe2c12e0d0c28609b29835a358cc7f23545986f4ca991167eccd952d69fbcae791624580b4969de39ede6b87ff1cc078adddf25827523577f2d0d967b327d9cb4c8e53f6bf268f55afd586d218e6a0ca1cbce1ee91804ca06c786bb630ea9b44db5b6c1b824ff6146d78d1266f6aabebc9671a247c40e450c58f3d9ff5e4ef595681147a6201fd2f391bbe6ce5b8ea6490a0e73386223792a0080e392eacbcfe26779585e30e1e6227a8fc6348ade00757bf338067523026d5257ef3d8c1d9694751f6f5d5c2c643e58dc629bbb498b1b836c2c5e28eea73ee8d4416c1c681f7fdeb57
1	19	\\x0000000060d1bfc9dcddecdf885adb86	\\x0100000000000000000000000000000000318d61266b845d1bbe2b60eb41e3b6d97137dfc1423581ab87714f8131d7590191a91ac96258a227b336d1cc292ed5132f2c7e8783ef094d3cf3a0ceeb5b1bc7d2afb9a8eadf949e60701221db8e4e84ecf9d94789dc655afb3f72f1d777a7f26029531bfa8b1ae428da7a1d092cf218b4ddf9db9130213ccc11241f7e3a2c01f2a86e2bce0e516ab618f5fb40afe1d342caf043deba172c4a88a335bdd101c885c3a39380b35bd000b8a25059f9d8e5cab7275230fe425fe2e19842e6402c43097b358f7df245e3d2a37f16b48d9d596b275812cb39fe621104c2fc9e99790a9b95fcb540c889c742ab678c2ea4d570e760ebcaadc3eff3732f
1	20	\\x00000000617f6f76cdf229661d23543f	\\x0100000000000000000000000000000000829353a0c992dc1ca6a01475e41aa3c239a0f008d48c03686377e154b02442146b5607a7a5c546deea3eef301da90e6e7e5d4bc69feef0debe26e694d999848b9110b2cf9a852c0fe903512ccb2efd46fc527528c1cf5bbce1a7d0d7fc268465cc407d21bc8bb8d22205ac9136a039a683b1fb357e279ea02b695d0e3005d98448fd7b767a41809cc4d479866844f3bee2efcd3950496b5c994007b9a5d57635123ae76726afba0a59317b9508ac7d7416ab30c7ceb8730a5715a6684e0f129e4798fe7faa6bb64220ad14c90e88b02259c28ce96363d8e894d1b9ab1a82923b067bc259c6ea2e224b229839cce93533cd347791fc7ef650c0c0dfa525f32cd0ee5a
1	21	\\x00000000657a362e7eeca72ec833b2e0	\\x0100000000000000000000000000000000dc941eb42aeeba0d30a3d87b87b9b4d6a111f4b5c864f756f2e44e6d01c2ab9fe34af0db237c45aeff34e86d0daea74eb8165d055574172acec9152779452d101cffaeb2fd5784e104d9ef159d0cc7234b9c38ae831dd3f149fcb063e1f705b1c2e1358b6ed798a1c2c3d85e02f48f8f2183688a4af9e0541a15c894e8f00c448cf281c173e2301fe8ba4d16182a87db271fcc4e8c3d76cffcea5f7fa9b25b32faaec5c89e06e4e11f983c56ec6d69773646b4468fb5fafb29f183f0b5a29f582c3ae52b4f8b1cd2537d1e0dd6dc40178637f07eed65b901610461d9b8afef99666c3fe7d6175f18825e87e72eae51bdbbd6e9b266573dce740f
1	22	\\x00000000661c3e7c6494b7890d9fcdbc	\\x010000000000000000000000000000000018d9eb36ab928c6a8a79be66796ef0ee5983fb05d9db6c709325a65a1d147ee168e6f2446ebb296190e13d1fc59dcbf984c1eb1179798b1661da517d8a2c7dd64eb9c328792a6d6a96304057d4acc8013f0716ea470461f08faf1a520ea9a4a4c42c9e741a57bdcfe6fe2ea7ea2ebdcf6bc5b189ce223730f7959359621047542f07bc685725d66bc360d306a267e2b25cad6f101ae1c57115138aec930d248ee1e81ac918a387e1604f867d9c4e4cff952c65c6e50ff81fdb6e554524531f1589b96c03fea4923506091971ba44d0f8cc6c369d0dbe48170ee0dda199fcab281fe88e4c9ad4a01f1e46dd704156f571ca72a659f8fcb04d98b996b20af554f05aea
1	23	\\xa5acc4f67f1e695b8a50790dda4679dc	\\x0100000000000000000000000000000000e48ce09dd0a1f34037adc923e9633f5b93c9d778ee8146d37ef281b1732517667d3120047fb21fdf6867d08fb59b3c7f0c8c3bf1f636c9218b4b1902066bc008e7ed5520f2a9415c1d5f54fbb891fb8d02ad8c75ff12f1fafdadb6c4ca9487236d9c81861bed1c7da914bb80e47823f9b9b400decae511c21607b1ebffb9b3e183dfe6da67d23d23a3b4f985455ce368670dc1268ba6826d57c8deb75b19f2d9418321e2cf516063ae6aadead86a5d072720244633909f234817ec7abe3428cee4ed049747d5ac8afb036ba1721dcce1b84e68b405687efc2c911157378025edd0acb6ab561d86a1534910ffef23e871c7a3e9231cbf6ee6af078fe6efccb7a6368a1e7f00659e263f97db4a962445be063e91e092600c114fea14
1	24	\\x7be833393723511400a2bdf077bd1378	\\x010000000000000000000000000000000059b65068dcf7cd303a8f283c842f48c7472fb491053959a9bab68ed7815e1a962f95595dcbb661ced639ea99aaeeaff2631a095461ef1c583966735202862eb5930c978871af82535a2d1dc1779e3234228461fcd8df8875e197241576ac1391666e5b436330bfba572eca18c84d375b5fd9a539eea8b1e92c3ec42e4efd43ea7604103599154a2867a2d5cffa1d76a78178bad04ec4c11e18b163609498625d0ba7152dc086e21f9f33a96896ca3641e4c4626e68c4be02aa9265f1e4a8373f6c5ff5c4b8ce20512cd3533b7f54fb0a9ceb6edbb1f6e5c94f2e3aad801953671ea228ec5ff33a991be28f5335e500ba11
1	25	\\x000000006e1389a7f48995de1bc6e4b8	\\x01000000000000000000000000000000002bb208c03eaea844b0958315046b7c6ac04e9bfa5724e79334bbfa2152afc199f6c5d8c3b7d24e70db591bc21b569489374be8988a4c83587b80f5fe43052d3ab578cd4e634901d9d37086c788c97b50b4d23244d137673d45dd615353fb484d3b44ea14f61791c296876254da7df3841434b6648a03c9e574d137463bd160ec8466cab6fb781c93b5d8f0ceb45f2f122ba63486c6b98117962b054fd6e0ab8a96c9f79812461bbccd03ff687301337e0bc0acd0449e91e8bc17c6ce05e758b6d792d618be67541e79cf92986cc83f63c49a49e2bd0025a8bfcee7df5cc0461a7866cfe1ceb6abd89f449a2ab7a50028416868b3c6a766aff410976025618f66ca65
2	2	\\x000000000278cad6a45619aa1e13e591	\\x01000000000000000000000000000000005de24f2c035a4237a7c2c89c3b53604c0e5c6e096d254d5be5d178cbb76fe7836cae44897b2e8419f33284a14383159ed14b1868e4aee55ae5858e7e8d3e9048d4ccf1ed284f6f1f66c735f73dc983d28d88a8a8ed5e4437fe3137ff404517526e062e5609fa2be0a6f6a83ca06c3499b17907e0d8db00e0c939c4bd1188d4f41dda1692103bca5477bfcef5fc5d463a2c174dc88001acf558e7522adb4ff0d3e04d9f8ccd1226f5781cf5f6d90a1751f9ce35bb1c75ef6466369d37802c0de05a
\.
COPY keepfor.ledger_marks (tenant, ledger, seq) FROM stdin;
\.
COPY keepfor.ledgerless_hosts (tenant, host, seen_at) FROM stdin;
\.
COPY keepfor.ledgers (tenant, id, place, lines, bytes, last_mac, fingerprint) FROM stdin;
\.
COPY keepfor.messages (tenant, conversation, number, speaker, tree, agent, at, body) FROM stdin;
1	\\x000000001324cb3b25ea23b662452d58	1	member	\\x000000000a395b18699ab51893d0832e	helper	1893672000000000	\\x010000000002521eecdc7e2b45eec6b0aa5bd0b4aa530f4103881bc5109d09f4059d2bb2c6d5ab5a54acbfa237e3bc9cbce5c21835bbe39939581e63c4afd439a278ea4e7048a27bdb311e76960c5bcd4dadcdbcb7cb78c1
1	\\x000000001324cb3b25ea23b662452d58	2	agent	\\x000000000a395b18699ab51893d0832e	helper	1893672000000000	\\x010000000002521eecdc7e2b45eec6b0aa79475eb5a8c4c1052af3ff983404e5a5749b19ae120bf0b00c978d97c9a56c3dd51a64afdc731310945f3808bed836bd645ec74b65242a3b3d7ff045eb93a9b2936806e2
1	\\x0000000033335ff9bc33adaeb1a75119	1	member	\\x0000000012cbaf2870f476cc8e318c25	helper	1893672000000000	\\x01000000000ea07530108776544d7812eaaced729e1814fcf4414446074a55592104fb1db0d96fc413210be8eac183f32f33c75ef79ef29468873f7eb302f8e33c981db541fde092e4020883172fda5facafe403ae47cdaa
1	\\x0000000033335ff9bc33adaeb1a75119	2	agent	\\x0000000012cbaf2870f476cc8e318c25	helper	1893672000000000	\\x01000000000ea07530108776544d7812ea662d0960fbebd3cbe84fe42061a5f408aa2e13fa67ec183be8442b758175b832ba34a50243279970754e245bbda2ad0ebe8846016b4b9762b97aac4699fe98d756f27f34
\.
COPY keepfor.pending_deletions (tenant, id, kind, due) FROM stdin;
1	\\x000000001731c0a880451b4c28a0e1c9	file	1893758400000000
1	\\x00000000375cfc08cb87d427595ff416	file	1893758400000000
\.
COPY keepfor.policies (tenant, id, admission, policy) FROM stdin;
1	0	{"agents":{"bookkeeper":["billing"],"helper":["marketing","quality","support"],"scorer":["credit"]},"gates":[]}	\\x0100000000000000000000000000000000023072801ba32b8fdb6e63f2e617a176a5e857a5920493fe5f4d42d372b770d86c48075b5edacb4859f446233f7c7175c07e817809d48e5c08cd307bca98d2ea0307c93f850eb3d6d05bab09a6d0864fbf0c3f8895190d96acec0be84f58c7da09aadc16bccced415bc3307f60f1f058fdb69b6703ad135f295962ad4e70ce00c9bbe4df2b7cbe9539e92906f0e6f42fe53deeb5c11dcaf430ecd8e6aa0c12d682cf7143162dce33de7227fdebffdcc745baca4405caac5a7e293114fe50d51552ddc03e0c1e77b867c8aa1acba6203d65ac496a5f4934322a1b8d4a7f542ffa59170eccdb07de49dbef963fb67b21d70ca9ffaa2c10788d0f323a7bcdd624aa7f5a223339081a7c3ae915fdff066054e6e2bded92fc978d7b5ef5ce3ce4a0cee1838bdf83f567aa8949a083e9b9d1f22ba9e0076fb15e5d483119113a31884c360d9decf98d4a23966264310b8cfbfebef65daee3e52affe9b2c33bb16c712916e3d2d2f3f155602f694510fa55717e8996500c5d5989ea1f403a66877a5a5f64f1c9693708226794ca2f946c2c2b2a42c754f1ef4a3f6a0fb032903f8fbb323c8ef53fe245bf0c058b6cbad1d97dd41d4acf81a4e7c3d2176af068f3098b7dfde99de2919e236e8c43f4b91c749a419b82ff6de8e4860afc21f889b432b75512a3c3965e132af4714ee0a3fa3b86a9a7d844899b6d08f6dc2b2222767dbe56d381e8781e1ea017c750f20d9be9985afd52a63f1d96911a28ac7750c868b6212eb54e00b0fd07fa66fccf19c85d593102591adeb06ae2fcc8fbdca3ca6377121db9034952a490749ebba6ba5b95c710ce78655a24f3578bfd0fb54e436bda719b803092c3eaeb49f6f5ae741ad4b1a0e01a80cfa8844f538d76b49b917cd63a7135c27e502e9f50d64f954ac91f12ecbd82028cfba6ba480dd8f440b02f1916795bcd31493312421f896ba64afc30a1fb9ff841c6cf42c882256e620b5aecea43283c5b040b49d037eb14834ce5c801b433f05a48002f5cddc8aca1d2707d77f0523b226018a77154429a65f31864791689897617870a51633e0dac61d09e4b449dcc9027784c5c33b4d0143021419bd8bd55de1620442f52867129a86319b9059c1d26e4e697cbda77beb57af8419b17ad2965c84cf69c0c2b7bb662d67cba5b4ac6e576de64c0a845ed299157ca11d21b8d1a5605539869fcf88409d854bffdc37d04eecd8f1761105e6bb0a279d1074fd06e0c4e804a9ba6180a6cbc7ae10f4d2a4353cb6bd268901c5d9d2ecd6def249f16fa360d1584c1c8c308156fa8000b7fb9e0b0b7e7e437f547a20f9248a17d1e472994103c9ffe0e4706db4bdd6a599c9d35efbe86152deea73817dc3c9882d4827a95d893959588dd629a5bed373d29bfe88c82b7eefb6a63d5f2b784aa90cc71e2d2fefb051bced1c673bfa7088fd4d9a8456182030c3eb1de1dfa11ec1d8d8abf9f24f12946127604de7284b8056dcf4246583654c760dc3975282ad2760aea4b9cfb1587079bbac68229affb59114a7d40525aa016038113c3461699c8180024ddf4d792ab5d53401e5d717584840cf9f0bfe01cadc9394922637e8db80ab677aed753ead94a6674d8b346a70ad7457773ee089855d3186ed302e4d8a43824bf75fde1f79bcabfd8194faa648e02b76cd664a8d70b716e8e1ff59975b72e5022da146dac442ed7845d7750c534468d5642a3e0163878052959394f51be3a092e20ba9f59756251cd7fe98c1daf29b06fa37f2cfa955e09cfe97861277f73d52ae755ccb95f3a4e7bb915eaaa4643ee15dc36c78eecb600cfd34b10edc724900806af93a91b0f97579779cce32ede1f04eb2a71e0b0b4af01315e16f40c8ea969bef521bc7e8fb1d4a41d9ef3e777291c2a3f46fce28274b760f7809aeddf6e52c5002224c6ba9ecabd4ccb5bd826e13eed59efa523e8fb3d46ec010b50f72106c575b1bb424ec651cc6a4362547f25818dadf2a4ac9b0f8944d69abf7d73d9b970a91c02161d0a86004cf8575fb9e540b629b0a65f9848b3ccd25e7cb06c76b0b4004729e3c3f058a901b067140ddd2ab08fcb21ef2b8012867dadbd39059e9ce5195cedb524eeae637e7eb57e3402a7b43802081eaa41610dd312a9e1381d7c9b840cf48a8263fa43c126a387a074840b941e01e0d0ddb5b5aa5b3ac694231ec881a3e9d0ba57776ed109bb3a886e3b65c7b38906c566c1e8236c415d98f3a09b23506ea0d52850d66cfa5b1a7446841a316110b203b59605c74ef7185c0507bd20e8d8c633772a0cd829148c32cfe82c3adf4042db43cb2018ffe6def77109e210d7b82e0ccf1ed0005d68d539ca35bacd270c310034a973f98066235eab8f9d4bf199cda9d4
\.
COPY keepfor.policy_stamps (tenant, id, stamp) FROM stdin;
1	0	\\x7140120f379ff47affd4f16468856665
\.
COPY keepfor.record_subjects (tenant, subject, record, first) FROM stdin;
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x00000000089ca3442e596b9f12765173	1
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000018b689b371309fdd452f17be	1
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x000000001944ef726c854a95ee466b9f	1
1	\\x000000000ea07530108776544d7812ea	\\x0000000028dd0951c75c022ff3114f70	1
1	\\x000000000ea07530108776544d7812ea	\\x00000000388ca9c892a0a8a126eb6a94	1
1	\\x000000000ea07530108776544d7812ea	\\x00000000391b25bed98cec3112f82fbb	1
1	\\x000000001a0500f9753ecbb5045c8e3d	\\x000000004d4dff3d0b9a43bdde53c61c	1
1	\\x000000001c10fbb5f3054d63c30160ed	\\x0000000050b571f8430801b0fac3b44d	1
1	\\x000000001e98b488eaee5f3cedcdeb6d	\\x0000000053c80e67aff83e29f28d2067	1
\.
COPY keepfor.records (tenant, id, shelf, namespace, key_hash, in_force, kind, agent, purpose, people, ties, last_number, created_at, ends, forgotten, collection, personal) FROM stdin;
1	\\x00000000089ca3442e596b9f12765173	\\x0000000002521eecdc7e2b45eec6b0aa	\\xaf62ce53e5f4b4feb7c1cf53e809eb39	\\x298409fc29963d0ed350df858dc5d300	8	person	helper	support	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000002521eecdc7e2b45eec6b0aa00000001	1	1893672000000000	1901448000000000	0	\N	0
1	\\x0000000018b689b371309fdd452f17be	\\x0000000002521eecdc7e2b45eec6b0aa	\N	\N	24	person	helper	support	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000002521eecdc7e2b45eec6b0aa00000001	1	1893672000000000	1901448000000000	0	\\x0000000002521eecdc7e2b45eec6b0aa	1
1	\\x000000001944ef726c854a95ee466b9f	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\xd5b33cb646da1a2ad2e305106080b24f	25	person		\N	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000002521eecdc7e2b45eec6b0aa00000001	1	1893672000000000	253402300799999999	0	\\x0000000002521eecdc7e2b45eec6b0aa	1
1	\\x0000000028dd0951c75c022ff3114f70	\\x000000000ea07530108776544d7812ea	\\x1f5f76fc39dc0cd791a5f2a9e8c8bebd	\\xb7a0c43c83266b2c1b206a30386f1a68	40	person	helper	support	\\x000000000ea07530108776544d7812ea	\\x000000000ea07530108776544d7812ea00000001	1	1893672000000000	1901448000000000	0	\N	0
1	\\x00000000388ca9c892a0a8a126eb6a94	\\x000000000ea07530108776544d7812ea	\N	\N	56	person	helper	support	\\x000000000ea07530108776544d7812ea	\\x000000000ea07530108776544d7812ea00000001	1	1893672000000000	1901448000000000	0	\\x000000000ea07530108776544d7812ea	1
1	\\x00000000391b25bed98cec3112f82fbb	\\x000000000ea07530108776544d7812ea	\\x	\\xb85eedb81e3d68dcbf2d0252016f24f5	57	person		\N	\\x000000000ea07530108776544d7812ea	\\x000000000ea07530108776544d7812ea00000001	1	1893672000000000	253402300799999999	0	\\x000000000ea07530108776544d7812ea	1
1	\\x000000004d4dff3d0b9a43bdde53c61c	\\x000000001a0500f9753ecbb5045c8e3d	\\x	\\xd7ff31be3aa8733b2f397e29b5f47f97	77	person	helper	support	\\x000000001a0500f9753ecbb5045c8e3d	\\x000000001a0500f9753ecbb5045c8e3d00000001	1	1893672000000000	1901448000000000	0	\N	0
1	\\x0000000050b571f8430801b0fac3b44d	\\x000000001c10fbb5f3054d63c30160ed	\\x	\\xd7ff31be3aa8733b2f397e29b5f47f97	80	person	helper	support	\\x000000001c10fbb5f3054d63c30160ed	\\x000000001c10fbb5f3054d63c30160ed00000001	1	1893672000000000	1901448000000000	0	\N	0
1	\\x0000000053c80e67aff83e29f28d2067	\\x000000001e98b488eaee5f3cedcdeb6d	\\x	\\xd7ff31be3aa8733b2f397e29b5f47f97	83	person	helper	support	\\x000000001e98b488eaee5f3cedcdeb6d	\\x000000001e98b488eaee5f3cedcdeb6d00000001	1	1893672000000000	1901448000000000	0	\N	0
\.
COPY keepfor.resource_versions (tenant, resource, number, content, size, saved_at, tree, agent, details) FROM stdin;
1	\\x000000001a9453116ff89e24650a2f38	1	\\x000000001b52c801225f2a7ede89e4e4	21	1893672000000000	\N	\N	\\x010000000002521eecdc7e2b45eec6b0aac9ea2ef410e1e65481be6222e0cd529bd44d0b6f9c996a79e47bb90dae82b298d8c60455cb08c475ce35f2c34d3048991b8f893343f028a62dbbb08d0614
1	\\x000000003ad8027b0e68fc0e429d1157	1	\\x000000003bc301bea38c578b801fefb1	21	1893672000000000	\N	\N	\\x01000000000ea07530108776544d7812ea9bf3cf790d0ad40b7fcf4053c0f0462a52249f59e9415579c5ca381a020ee32fe07699f5f303ccbb2f8e35e03221bf9e3217ce8fd7865b413dd9fa699f45
\.
COPY keepfor.resources (tenant, id, kind, personal, maker, key_id, readers, conversation, last_version, created_at, deleted, name) FROM stdin;
1	\\x000000001a9453116ff89e24650a2f38	prompt	1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000002521eecdc7e2b45eec6b0aa	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x010000000002521eecdc7e2b45eec6b0aa764171e280766e2d02aa87b0a7c3e3eb1a51073f2a706ad8ab7d55f96e4092274cd2716284a4dd10c776cafd1b5c469d09ad9de9f5
1	\\x000000003ad8027b0e68fc0e429d1157	prompt	1	\\x000000000ea07530108776544d7812ea	\\x000000000ea07530108776544d7812ea	{"everyone":false,"groups":[],"members":[]}	\N	1	1893672000000000	0	\\x01000000000ea07530108776544d7812ea2d4d4298f36ac39e739ba470e116a98bb78992cc83bbedf3bc1128d8e601e05e8ed81b90121b41b0a9120632627a110a3a4892efb7
\.
COPY keepfor.restrictions (tenant, hash, id, purpose, placed_at, lifted_at, reason) FROM stdin;
1	\\x314d3b175c8b370868ca9d451cb0c5bf	\\x000000001ed421e5608775e4ed7d72c1	marketing	1893672000000000	\N	\\x010000000002521eecdc7e2b45eec6b0aa5b2ba2fd51a58e5f4a433abb66c548a9ee8ac07208bd6353cd9609bd1dd7c8455bdf7bd9cb1899ac7d2c
1	\\x5469f32937ab8f94f78b28b423ad02e7	\\x0000000059c936ac48055f8e62ddbe7a	\N	1893672000000000	\N	\\x01000000001a0500f9753ecbb5045c8e3da8f5fec42c5fba440baeb8aa7da55f3e5ac4430a75f684743a8887751d998be353dd0ff749
1	\\x91cd2589db36ffd014e7e623a2273abe	\\x000000003e01c306329545462fe6103b	marketing	1893672000000000	\N	\\x01000000000ea07530108776544d7812ea0170e3ee261a19a249bdafdd6d0d613cfb7dfbba6875afacbe85e68542749e86e6ed65b29b0ec14e64ec
1	\\xa65420318b4f5b751fa416902addab38	\\x000000001ed421e5608775e4ed7d72c1	marketing	1893672000000000	\N	\\x010000000002521eecdc7e2b45eec6b0aa5b2ba2fd51a58e5f4a433abb66c548a9ee8ac07208bd6353cd9609bd1dd7c8455bdf7bd9cb1899ac7d2c
1	\\xb27fa2f2fafd3b0f628eb58069db896b	\\x000000005b09777a5afce29c0620f90a	\N	1893672000000000	1893672000000000	\\x01000000001c10fbb5f3054d63c30160ed12b17886134ef10bf80396c805f624520f9ac42da1ce6cbc00d5615442cc9fccd6006b9c9b
1	\\xe8c202b13bce03e131bd8f61e44ddfd8	\\x000000003e01c306329545462fe6103b	marketing	1893672000000000	\N	\\x01000000000ea07530108776544d7812ea0170e3ee261a19a249bdafdd6d0d613cfb7dfbba6875afacbe85e68542749e86e6ed65b29b0ec14e64ec
\.
COPY keepfor.steps (tenant, tree, job, seq, deed) FROM stdin;
1	\\x00000000068a4a6290dcff4054e7ffdd	\\x00000000068a4a6290dcff4054e7ffdd	13	\\x0100000000068a4a6290dcff4054e7ffddd12081df38f761c989f9d7102196ab72b55891795f5cf4ea69b17ee9b1da3cce3f61dc1c14e57d9681078112f93f967854734192a5f1c09042fec4a8d836cbf904b5e34f53d6c229b6a8aa8a6a2da4beb6b24070de5cf550be32e3000ed73b21b66465c7f370fe01b296929d3de984d0ab1d8de387cda07824a1077f38025ade1044b9580e4c87f41a685ecf399b07c579033b6e98be2bf4baa11b4f3ffdebfbd04edaf6aaeb44ddbeb6cb745fb81e47fa53cb624feb4f6d0b60e9c19a6bfe364b95ebe25aa1
1	\\x000000001050dbef6a0f3cca754b4b69	\\x000000001050dbef6a0f3cca754b4b69	45	\\x01000000001050dbef6a0f3cca754b4b6962b0dffb4af6605858bddcb439c28259c24232894a84f7d42ba303103da9c37b7a4f78676822e3fb85bb6c9fc94fbeeae313be9c32bbedd4b0799ebe0d2773b62ff703417719a5df3072e81622a0172ede2c64596e349b90fe5361ec3e9a55c0048ca5f2fd673109fd456737d6f22c1fe1a868ad69a6a73718e4ed60323bf1928e1d03bc5f8d3d04abe332682973de855c7c71112b4ed51c99a63bfc2fcb723b0ee88cfcc75d2bbed7115d5d81c8f66e5051e5a3fe5af4c957f37151d17355a4adcf0d35483d
\.
COPY keepfor.store (tenant, id, format, uid, wrapped_key) FROM stdin;
0	0	1	\\x5f4034f3c7b9dd0a9a81d0c93fac2795	\\x010000000000000000000000000000000037909b82571e111cd37c886414001dcbe5b83c1907c35876c75e337fcb4ff56c4070c7a5e771fc255e238ea06c6bf82e1aac22e15cecadcd7f3eaf937f116a83
\.
COPY keepfor.subjects (tenant, id, hash, kind, circle, identifier, erasure, erased_at_seq) FROM stdin;
1	\\x000000000159edc058d9b2ed71690705	\\x9fce545367bcd222480e58639c256a44	cloud_user	\\x000000000159edc058d9b2ed71690705	\\x01000000000159edc058d9b2ed71690705655f39fec840b311fdbe9ca5d1657c63a2263c27ceff7f397e0efe45b734714e9c1f634d5ea5	\N	\N
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x314d3b175c8b370868ca9d451cb0c5bf	person	\\x0000000002521eecdc7e2b45eec6b0aa	\\x010000000002521eecdc7e2b45eec6b0aa4b3377c19bf149d0d86ea1858ecbdb7ada68b533896a78e54bb2a6e0f6dd7b493bd0a3400298fc620ac7eaf012c07fbce0	\N	\N
1	\\x00000000030b0892fa34e13a2c0fd489	\\x4d01f0e338e315d62b811135ace952aa	person	\\x00000000030b0892fa34e13a2c0fd489	\\x0100000000030b0892fa34e13a2c0fd48949e3acc29974dfe9ec1d5348389f75e779f856d48e92d01784de25616b1e24980ef76105fcbd8b	\N	\N
1	\\x000000000567508a85fe3d9072c515d9	\\x29e79d44a3f34914e6647fc82f115004	agent	\\x000000000567508a85fe3d9072c515d9	\\x01000000000567508a85fe3d9072c515d9325deace9528d4cfeaa1bb405db83f403f9d0d53a4c3c068b7d071e6ef3e2b5ed7325e7eb0ab3764	\N	\N
1	\\x00000000078469496b21da8846adaccd	\\x2f64441c099665c59598fa635ecf852e	agent	\\x00000000078469496b21da8846adaccd	\\x0100000000078469496b21da8846adaccd6cb187d7bf92e8fab7a34c92f978422f10e809bf971e5ce5e3fee9ae15f475b6693b11bfd6ce08c2	\N	\N
1	\\x000000000949fa000c9328a9bb6b3cd1	\\xad19d616659e95a867cf5c4a266f524d	agent	\\x000000000949fa000c9328a9bb6b3cd1	\\x01000000000949fa000c9328a9bb6b3cd1f20ababe20b2182e24b8473288fb3c43cab3eaa187a7e334c5cd192f5cdb3eba1118636066c2367c7365a8b7	\N	\N
1	\\x000000000c51389218ed4d355276e7aa	\\xa65420318b4f5b751fa416902addab38	person	\\x0000000002521eecdc7e2b45eec6b0aa	\\x01000000000c51389218ed4d355276e7aa594858afb27f60afd52fd51944f55830e637c5b3782d385a2fa05e22a7b943bce31c36c0353751e35639e0	\N	\N
1	\\x000000000dec53b91fc87efad3f82e7b	\\x01abc9c69882617d35bc00a2d1a8c761	cloud_user	\\x000000000dec53b91fc87efad3f82e7b	\\x01000000000dec53b91fc87efad3f82e7b412e7b2dea0e35b9d8acd1baee7e0f6af57a376a837fece62f63eb6c111686b3343e6195caa8	\N	\N
1	\\x000000000ea07530108776544d7812ea	\\x91cd2589db36ffd014e7e623a2273abe	person	\\x000000000ea07530108776544d7812ea	\\x01000000000ea07530108776544d7812ea3bdc1b2365f30e0561c07dcc57c966d4aea0ed8187ddb78cc2eb35f4602d1ecb80b7372292ef4b1a7d1a545181315618fbd37b	\N	\N
1	\\x00000000149e38e6bfe0c82285413ce7	\\xe8c202b13bce03e131bd8f61e44ddfd8	person	\\x000000000ea07530108776544d7812ea	\\x0100000000149e38e6bfe0c82285413ce7c62f9677b9e425c2af57f69f196eb99bd8142cf3b1616f7f866a0959a08110e560cafc2c01aea7c1e7cdb7	\N	\N
1	\\x000000001a0500f9753ecbb5045c8e3d	\\x5469f32937ab8f94f78b28b423ad02e7	person	\\x000000001a0500f9753ecbb5045c8e3d	\\x01000000001a0500f9753ecbb5045c8e3dd9a04e5fe0a84c6825736de39dd62577f5c28955d7390614d995ed721ba41d4b4e9d2779bf9850bcfdbf803c31f04453387e	\N	\N
1	\\x000000001c10fbb5f3054d63c30160ed	\\xb27fa2f2fafd3b0f628eb58069db896b	person	\\x000000001c10fbb5f3054d63c30160ed	\\x01000000001c10fbb5f3054d63c30160ed842991a7013e78bf5a1cf9b87c2d9d5fcf83e4d65452bdb9ba194441d563c43313021333de45fcebde05e78fc6f9d3d2dd47af	\N	\N
1	\\x000000001e98b488eaee5f3cedcdeb6d	\\x0fae32aa335da646a7e344c3f582b844	person	\\x000000001e98b488eaee5f3cedcdeb6d	\\x01000000001e98b488eaee5f3cedcdeb6d4adbfe426522cacc0cc714219b8faa2257ba9e66b76dcf7330a6ee220a834fe96d9c9fb43f48bcc4f41bbfd2a24d4393b5be64	\\x00000000661c3e7c6494b7890d9fcdbc	104
\.
COPY keepfor.sweeps (tenant, id, trusted_at, leased_to, leased_until) FROM stdin;
0	0	1893672000000000	\N	\N
\.
COPY keepfor.tenants (tenant, number, name, uid, created_at) FROM stdin;
0	1	default	\\x1f8f9a87671699a74a208ea5f037c8d0	1893499200000000
0	2	other	\\x7b132afff6bd7924b18b5b52ff8a9666	1893672000000000
\.
COPY keepfor.tree_subjects (tenant, subject, tree) FROM stdin;
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x00000000041fb6e56bce339fa5d557ac
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x00000000068a4a6290dcff4054e7ffdd
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x0000000008607bcc54ef1a335864dde1
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x000000000a395b18699ab51893d0832e
1	\\x0000000002521eecdc7e2b45eec6b0aa	\\x000000000b4c25456f5c912158622620
1	\\x000000000567508a85fe3d9072c515d9	\\x00000000041fb6e56bce339fa5d557ac
1	\\x000000000567508a85fe3d9072c515d9	\\x000000000a395b18699ab51893d0832e
1	\\x000000000567508a85fe3d9072c515d9	\\x000000000fc6eefc7d67c42cb2f0955c
1	\\x000000000567508a85fe3d9072c515d9	\\x0000000012cbaf2870f476cc8e318c25
1	\\x000000000567508a85fe3d9072c515d9	\\x00000000199196acae8fb7462116c870
1	\\x000000000567508a85fe3d9072c515d9	\\x000000001bfc6d82c278089c3dfc36db
1	\\x000000000567508a85fe3d9072c515d9	\\x000000001d5971e99948fba606cc17bd
1	\\x000000000567508a85fe3d9072c515d9	\\x000000001f6a415a84823dacfbfcf8ee
1	\\x00000000078469496b21da8846adaccd	\\x00000000068a4a6290dcff4054e7ffdd
1	\\x00000000078469496b21da8846adaccd	\\x000000001050dbef6a0f3cca754b4b69
1	\\x000000000949fa000c9328a9bb6b3cd1	\\x0000000008607bcc54ef1a335864dde1
1	\\x000000000949fa000c9328a9bb6b3cd1	\\x000000001181893e74b3b3717f7ff853
1	\\x000000000ea07530108776544d7812ea	\\x000000000fc6eefc7d67c42cb2f0955c
1	\\x000000000ea07530108776544d7812ea	\\x000000001050dbef6a0f3cca754b4b69
1	\\x000000000ea07530108776544d7812ea	\\x000000001181893e74b3b3717f7ff853
1	\\x000000000ea07530108776544d7812ea	\\x0000000012cbaf2870f476cc8e318c25
1	\\x000000000ea07530108776544d7812ea	\\x0000000013468e25333b661b6c7f7282
1	\\x000000000ea07530108776544d7812ea	\\x000000001f6a415a84823dacfbfcf8ee
1	\\x000000001a0500f9753ecbb5045c8e3d	\\x00000000199196acae8fb7462116c870
1	\\x000000001c10fbb5f3054d63c30160ed	\\x000000001bfc6d82c278089c3dfc36db
1	\\x000000001e98b488eaee5f3cedcdeb6d	\\x000000001d5971e99948fba606cc17bd
\.
COPY keepfor.trees (tenant, id, state, purpose, agents, people, aliases, tags, agent_subjects, started_at, open_jobs, has_copy, conversation, labels, due) FROM stdin;
1	\\x00000000041fb6e56bce339fa5d557ac	closed	support	["helper"]	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\\x0100000000041fb6e56bce339fa5d557acb4329d08166d6ff1eb310a5e4dc7a180d80805c485db50af6f75d12d0c05d553a21190db35f7f20596fe054c51	1925208000000000
1	\\x00000000068a4a6290dcff4054e7ffdd	closed	credit	["scorer"]	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\x	\\x00000000078469496b21da8846adaccd	1893672000000000	0	0	\N	\N	1925208000000000
1	\\x0000000008607bcc54ef1a335864dde1	closed	billing	["bookkeeper"]	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\x	\\x000000000949fa000c9328a9bb6b3cd1	1893672000000000	0	1	\N	\N	2115028800000000
1	\\x000000000a395b18699ab51893d0832e	closed	support	["helper"]	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\\x000000001324cb3b25ea23b662452d58	\N	1925208000000000
1	\\x000000000b4c25456f5c912158622620	swept	\N	[]	\\x0000000002521eecdc7e2b45eec6b0aa	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N
1	\\x000000000fc6eefc7d67c42cb2f0955c	closed	support	["helper"]	\\x000000000ea07530108776544d7812ea	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\\x01000000000fc6eefc7d67c42cb2f0955c9b85d7f987c83aab00e93f9eb5c24dc57b6312abdc75ebeba55d9ccb310b903ed57e89909affd5d81f5efe44f8	1925208000000000
1	\\x000000001050dbef6a0f3cca754b4b69	closed	credit	["scorer"]	\\x000000000ea07530108776544d7812ea	\\x	\\x	\\x00000000078469496b21da8846adaccd	1893672000000000	0	0	\N	\N	1925208000000000
1	\\x000000001181893e74b3b3717f7ff853	closed	billing	["bookkeeper"]	\\x000000000ea07530108776544d7812ea	\\x	\\x	\\x000000000949fa000c9328a9bb6b3cd1	1893672000000000	0	1	\N	\N	2115028800000000
1	\\x0000000012cbaf2870f476cc8e318c25	closed	support	["helper"]	\\x000000000ea07530108776544d7812ea	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\\x0000000033335ff9bc33adaeb1a75119	\N	1925208000000000
1	\\x0000000013468e25333b661b6c7f7282	swept	\N	[]	\\x000000000ea07530108776544d7812ea	\\x	\\x	\\x	1893672000000000	0	0	\N	\N	\N
1	\\x00000000199196acae8fb7462116c870	closed	support	["helper"]	\\x000000001a0500f9753ecbb5045c8e3d	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\N	1925208000000000
1	\\x000000001bfc6d82c278089c3dfc36db	closed	support	["helper"]	\\x000000001c10fbb5f3054d63c30160ed	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\N	1925208000000000
1	\\x000000001d5971e99948fba606cc17bd	closed	support	["helper"]	\\x000000001e98b488eaee5f3cedcdeb6d	\\x	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\N	\N
1	\\x000000001f6a415a84823dacfbfcf8ee	closed	support	["helper"]	\\x000000000ea07530108776544d7812ea	\\x00000000149e38e6bfe0c82285413ce7	\\x	\\x000000000567508a85fe3d9072c515d9	1893672000000000	0	0	\N	\N	1925208000000000
\.
COPY keepfor.versions (tenant, seq, record, number, kind, state, scope, written_at, ends, due, tree, agent, import_hash, body) FROM stdin;
1	8	\\x00000000089ca3442e596b9f12765173	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000041fb6e56bce339fa5d557ac	helper	\N	\\x0100000000041fb6e56bce339fa5d557ac8226d59c0337f6e68c7b0a769285c0e0747676f46ce9e0b51264e5c94dcad1bb52c29f8ca95843153d0ceb9f2d227dd5b85067919939d157ca78b3226d8971c6a5130b5a7e8d9480dce06f5db6ed7c0cdf728e69ac1fec8161b68ae8e3eb487811d625fc997f5d2dd0ddde87567f0d84fa5776bdd43d54021628306a51acce1fe9d5593b4c46
1	24	\\x0000000018b689b371309fdd452f17be	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000a395b18699ab51893d0832e	helper	\N	\\x01000000000a395b18699ab51893d0832eb42ffd36a07ec289e9397e4c82fb882664744833e6dd8d6bef9435a984d4c2c2f8f5e95f4ad599c01926d56f564cf7ec573a861bd272cbb3e3f8fb58405e1242125682147f51fa70ca8567cb59de4a9206de57f8
1	25	\\x000000001944ef726c854a95ee466b9f	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x000000000b4c25456f5c912158622620	\N	\N	\\x01000000000b4c25456f5c9121586226206f9eae4bf80594629dc9d8a1e2564131ed4dd39dc8e55cf173cffe294215e26509c213f25db0152a28a69fe47eeaf8ec6c878dce6b13b28f9f45a3677a6be59a27791c4d0d3c8e3df33edfd104204cd0842ad0ddafda40347989b3437302482749d636d7a916
1	40	\\x0000000028dd0951c75c022ff3114f70	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000000fc6eefc7d67c42cb2f0955c	helper	\N	\\x01000000000fc6eefc7d67c42cb2f0955cf7054fb6c0a5c23407cf3151893f50510733c9c558c55e05f58fa7b455a65353146ad8aec7d359f794eea1199913697d7579eabd39f0eeb9ac209025515bb716566fdf2bdbdd94bc87f7e24c6982b0e73552da443c385e7a54a5bb7faa070da60be3a9da6cd896348f18ceb82e859320a76871c8127cfd803b30261d70ba8b266b5afb4eb923
1	56	\\x00000000388ca9c892a0a8a126eb6a94	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x0000000012cbaf2870f476cc8e318c25	helper	\N	\\x010000000012cbaf2870f476cc8e318c25166f45ae963788ef16c863f8c8bb9744cd55177e3aec98b50b5309f9d9ac9880f43f9ef10953aafd4cc7733e7f94a44fbc0af5157534b3d5e232aaefe383a44d58365e97be2dfd2b25f5445f85ac430f09549ffd
1	57	\\x00000000391b25bed98cec3112f82fbb	1	person	accepted	\N	1893672000000000	253402300799999999	1925208000000000	\\x0000000013468e25333b661b6c7f7282	\N	\N	\\x010000000013468e25333b661b6c7f728229a21cade884d3a0141e13d9eebc5c84da00a0cd14801a6831c8a8b64b89bf45315d0b7a88d63f408b1a31e0b07f5d8dcbdae4d8e925b6d88b016e05183b2f09cae6b90c4feef1d951c1336d5b14129e3f87dc4aa15bd87fbf0e5ce360815ea2526a24972463
1	77	\\x000000004d4dff3d0b9a43bdde53c61c	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x00000000199196acae8fb7462116c870	helper	\N	\\x0100000000199196acae8fb7462116c87049e39f4c09b592a4d8424846f4892686b8da0134e7a6192525bff5a4e9667e1b7ac9629f85eebe2a955114c61e8940eba9310671f988a21fad5de2cec22e255748c73b06de3f4f8e7076a0ccff22fcd8ec48d5d8ab43d109bf50ace71b301d7f
1	80	\\x0000000050b571f8430801b0fac3b44d	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001bfc6d82c278089c3dfc36db	helper	\N	\\x01000000001bfc6d82c278089c3dfc36db96cad89145c2158e62485fe942de867d4ce18cc27d0d1a6c17dae0ccf9816340a8ad76e592e4b49342478e6ce483fbe16ca892a5afbf5aa11e0d30380233bfc51ee731ad3a24627dfcd9caa090b029e1525cdb5491f47b8e54b924542a08bd334a
1	83	\\x0000000053c80e67aff83e29f28d2067	1	person	accepted	\N	1893672000000000	1901448000000000	1901448000000000	\\x000000001d5971e99948fba606cc17bd	helper	\N	\\x01000000001d5971e99948fba606cc17bdbca9cd208b20caf3ef2dd98ebb5e356d484f5b8c46d599e04bc1035c065664105083264dde4e5c0eef263d7d6ce842cee65adbf3263400302472f82ad9dd74c55e6cea5b445a78c308531fa6827a764f20be9e98caa498aa85061dc7dec78f47fb
\.
ALTER TABLE ONLY keepfor._format
    ADD CONSTRAINT _format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY keepfor._locks
    ADD CONSTRAINT _locks_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY keepfor.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.audit_gaps
    ADD CONSTRAINT audit_gaps_pkey PRIMARY KEY (tenant, first);
ALTER TABLE ONLY keepfor.audit_index
    ADD CONSTRAINT audit_index_pkey PRIMARY KEY (tenant, target, seq);
ALTER TABLE ONLY keepfor.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (tenant, seq);
ALTER TABLE ONLY keepfor.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (tenant, tree, name);
ALTER TABLE ONLY keepfor.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (tenant, id);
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
ALTER TABLE ONLY keepfor.held_copies
    ADD CONSTRAINT held_copies_pkey PRIMARY KEY (tenant, tree);
ALTER TABLE ONLY keepfor.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.host_references
    ADD CONSTRAINT host_references_pkey PRIMARY KEY (tenant, tree, hash);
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
ALTER TABLE ONLY keepfor.pending_deletions
    ADD CONSTRAINT pending_deletions_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.policy_stamps
    ADD CONSTRAINT policy_stamps_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.record_subjects
    ADD CONSTRAINT record_subjects_pkey PRIMARY KEY (tenant, subject, record);
ALTER TABLE ONLY keepfor.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.resource_versions
    ADD CONSTRAINT resource_versions_pkey PRIMARY KEY (tenant, resource, number);
ALTER TABLE ONLY keepfor.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY keepfor.restrictions
    ADD CONSTRAINT restrictions_pkey PRIMARY KEY (tenant, hash, id);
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
CREATE INDEX changes__by_status ON keepfor.changes USING btree (tenant, status NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX conversations__by_owner ON keepfor.conversations USING btree (tenant, owner NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erased_subjects__by_erasure ON keepfor.erased_subjects USING btree (tenant, erasure NULLS FIRST, hash NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erasures__by_due ON keepfor.erasures USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX erasures__by_status ON keepfor.erasures USING btree (tenant, status NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX erasures__by_unscrubbed ON keepfor.erasures USING btree (tenant, unscrubbed NULLS FIRST, id NULLS FIRST) WHERE ((unscrubbed IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX files__by_ticket ON keepfor.files USING btree (tenant, ticket NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX files__by_tree ON keepfor.files USING btree (tenant, tree NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX holds__by_live ON keepfor.holds USING btree (tenant, live NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX jobs__by_tree ON keepfor.jobs USING btree (tenant, tree NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX ledger_lines__by_id ON keepfor.ledger_lines USING btree (tenant, id NULLS FIRST, seq NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX messages__by_tree ON keepfor.messages USING btree (tenant, tree NULLS FIRST, conversation NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX pending_deletions__by_due ON keepfor.pending_deletions USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX records__by_collection ON keepfor.records USING btree (tenant, collection NULLS FIRST, id NULLS FIRST) WHERE ((collection IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX records__by_key ON keepfor.records USING btree (tenant, shelf NULLS FIRST, namespace NULLS FIRST, key_hash NULLS FIRST, id NULLS FIRST) WHERE ((namespace IS NOT NULL) AND (key_hash IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX records__by_recency ON keepfor.records USING btree (tenant, shelf NULLS FIRST, in_force NULLS FIRST, id NULLS FIRST) WHERE ((in_force IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX resource_versions__by_content ON keepfor.resource_versions USING btree (tenant, content NULLS FIRST, resource NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX resources__by_kind ON keepfor.resources USING btree (tenant, kind NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX resources__by_maker ON keepfor.resources USING btree (tenant, maker NULLS FIRST, id NULLS FIRST) WHERE ((maker IS NOT NULL) AND (tenant <> '-2'::integer));
CREATE INDEX restrictions__by_id ON keepfor.restrictions USING btree (tenant, id NULLS FIRST, hash NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX subjects__by_circle ON keepfor.subjects USING btree (tenant, circle NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX subjects__by_erasure ON keepfor.subjects USING btree (tenant, erasure NULLS FIRST, id NULLS FIRST) WHERE ((erasure IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX subjects__by_hash ON keepfor.subjects USING btree (tenant, hash NULLS FIRST, id NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX tenants__by_name ON keepfor.tenants USING btree (tenant, name NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX tenants__by_uid ON keepfor.tenants USING btree (tenant, uid NULLS FIRST, number NULLS FIRST) WHERE (tenant <> '-2'::integer);
CREATE INDEX trees__by_due ON keepfor.trees USING btree (tenant, due NULLS FIRST, id NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-1'::integer));
CREATE INDEX versions__by_due ON keepfor.versions USING btree (tenant, due NULLS FIRST, seq NULLS FIRST) WHERE ((due IS NOT NULL) AND (tenant <> '-3'::integer));
CREATE INDEX versions__by_import ON keepfor.versions USING btree (tenant, import_hash NULLS FIRST, seq NULLS FIRST) WHERE ((import_hash IS NOT NULL) AND (tenant <> '-4'::integer));
CREATE INDEX versions__by_record ON keepfor.versions USING btree (tenant, record NULLS FIRST, number NULLS FIRST, seq NULLS FIRST) WHERE (tenant <> '-1'::integer);
CREATE INDEX versions__by_tree ON keepfor.versions USING btree (tenant, tree NULLS FIRST, seq NULLS FIRST) WHERE ((tree IS NOT NULL) AND (tenant <> '-2'::integer));
