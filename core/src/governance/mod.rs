//! What a tenant has set, and how that changes.

pub mod apply;
pub mod changes;
mod file;
pub mod gates;
pub mod grants;
pub mod plugins;
mod policy;
pub mod review;
pub(crate) mod setting;

pub use file::{Definition, PluginDefinition, PolicyFile};
pub use policy::{Agent, Audience, Grant, Group, KeepFor, LabelPolicy, Permission, Policy, Purpose, Wall};
