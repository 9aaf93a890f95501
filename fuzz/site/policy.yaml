members:
  dana: [admin, content]
  omar: [admin]
  mia: []
groups:
  staff: {members: [mia, omar], name: Staff}
legal_bases: {terms: The terms of sale, accounts: The duty to keep accounts}
purposes:
  support: {basis: terms}
  review: {basis: terms, reads: [support]}
  billing: {basis: accounts}
agents:
  - {name: helper, purposes: [support, review], project: service}
  - {name: clerk, purposes: [billing], keep_for: 7y}
  - {name: scorer, purposes: [billing], decides_about_subject: true, owner: omar}
person_memory:
  - {agent: helper, purpose: support}
  - {agent: clerk, purpose: billing}
retention: {jobs: 1y, audit: 2y, engine_limit: 30d}
labels:
  payroll: {withhold_from: [scorer], hosts: ["*.example.com"], models: [small]}
