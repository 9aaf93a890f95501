//! What a command works with: the store that the global flags name, and the terminal.

use std::path::Path;

use keepfor::{Actor, Error, Keepfor, MasterKey, Options, Result};

use crate::{arguments::Global, terminal::Terminal};

pub struct Invocation {
    pub global: Global,
    pub terminal: Terminal,
}

impl Invocation {
    pub fn options(&self) -> Result<Options> {
        let Global { tenant, store, ledger, no_ledger, timeout, .. } = &self.global;
        let options = store.iter().fold(Options::new().tenant(tenant), Options::store);
        let options = self.master_key()?.into_iter().fold(options, Options::master_key);
        let options = timeout.iter().copied().fold(options, Options::timeout);
        match ledger {
            _ if *no_ledger => Ok(options.no_ledger()),
            Some(ledger) => Ok(options.ledger(ledger)),
            None if store.is_some() => Err(Error::invalid("with --store, name the --ledger, or give --no-ledger")),
            None => Ok(options),
        }
    }

    pub fn master_key(&self) -> Result<Option<MasterKey>> {
        let Global { master_key_file, master_key_command, .. } = &self.global;
        MasterKey::one_of(master_key_file.clone().map(MasterKey::from), master_key_command.clone())
    }

    pub fn dir(&self) -> &Path {
        &self.global.dir
    }

    pub fn open_with(&self, options: Options) -> Result<Keepfor> {
        let options = options.on_warning(self.terminal.warner());
        let opened = self.terminal.migrating(|progress| keepfor::open(self.dir(), options.progress(progress)));
        let kf = opened.map_err(|error| match error.code() {
            "store_not_found" => {
                let place =
                    self.global.store.as_ref().map_or(self.dir().display().to_string(), |_| "that database".to_owned());
                let advice = "name it with --dir or --store, or create one with `keepfor init`";
                Error::not_found(error.code(), format!("there is no keepfor store in {place}; {advice}"))
            }
            "tenant_not_found" => {
                let advice = "see `keepfor tenant list` and `keepfor tenant create`";
                Error::not_found(error.code(), format!("there is no tenant `{}`; {advice}", self.global.tenant))
            }
            _ => error,
        })?;
        kf.warnings().iter().for_each(|warning| self.terminal.warn(warning));
        Ok(kf.with_progress(self.terminal.counter()))
    }

    pub fn tenant(&self) -> Result<Keepfor> {
        self.open_with(self.options()?)
    }

    /// For commands that cover every tenant, and so need no `--tenant`.
    pub fn store(&self) -> Result<Keepfor> {
        self.open_with(self.options()?.any_tenant())
    }

    pub fn member(&self) -> Result<&str> {
        let member = self.global.actor.as_deref().filter(|member| !member.trim().is_empty());
        member.ok_or_else(|| Error::invalid("say who acts, with --as MEMBER or KEEPFOR_ACTOR"))
    }

    pub fn actor(&self) -> Result<Actor> {
        let member = self.member()?;
        Ok(self.tenant()?.acting_as(member))
    }
}
