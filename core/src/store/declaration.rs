//! A table is declared once, with its place in the register. The schema, exports and the purge follow from that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Row, Value};
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Int,
    Text,
    Bytes,
}

/// How a column is protected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    Encrypted,
    /// Personal, but searchable.
    LookupKey,
    /// Readable on purpose.
    MetadataOnly,
}

/// A table's lawful basis. A tenant can override the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Contract,
    LegalObligation,
    LegitimateInterest,
    NotApplicable,
}

/// What an erasure does to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    Delete,
    /// The row stays and its key goes.
    CryptoShred,
    NotApplicable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Tenant,
    /// About the store as a whole.
    Store,
}

#[derive(Debug)]
pub struct Column {
    pub name: &'static str,
    pub ty: ColumnType,
    pub nullable: bool,
    pub cover: Cover,
    /// Roughly how many bytes a value can have.
    #[doc(hidden)]
    pub largest: usize,
    #[doc(hidden)]
    pub exported: fn(Value) -> serde_json::Value,
}

/// A row with a null in one of the index's columns is not in the index.
#[derive(Debug)]
pub struct Index {
    pub name: &'static str,
    pub columns: &'static [usize],
}

#[derive(Debug)]
pub struct Table {
    pub name: &'static str,
    pub scope: Scope,
    pub columns: &'static [Column],
    /// A key of one `Int` column is from 0 up to 2^40, so a store may pack it with the tenant's number.
    pub key: &'static [usize],
    pub indexes: &'static [Index],
    pub personal_data: &'static str,
    pub basis: Basis,
    pub erasure: Strategy,
}

impl Table {
    /// The columns that order a scan: the index's, then those of the key that it lacks.
    pub fn order(&self, index: Option<usize>) -> Vec<usize> {
        let leading = index.and_then(|index| self.indexes.get(index)).map_or(&[][..], |index| index.columns);
        leading.iter().chain(self.key.iter().filter(|column| !leading.contains(column))).copied().collect()
    }

    /// How many rows to read at once, so that a page stays within some tens of MiB.
    #[doc(hidden)]
    pub fn rows_per_page(&self) -> usize {
        let largest = self.columns.iter().map(|column| column.largest).max().unwrap_or(1);
        (crate::limits::BLOB / largest).clamp(1, 1024)
    }

    pub fn key_of(&self, row: &[Value]) -> Vec<Value> {
        self.key.iter().map(|&column| row[column].clone()).collect()
    }
}

/// A row as a struct.
pub trait Stored: Sized + Clone {
    fn table() -> &'static Table;
    fn key(&self) -> Vec<Value>;
    fn to_row(&self) -> Row;
    fn from_row(row: Row) -> Result<Self>;
}

/// Declares a row type and its table. Each index becomes a constant of the type, for scans to name.
///
/// `as` gives the stored name where that differs, and `up_to` names the limit of a column whose values can be large.
macro_rules! table {
    (
        $(#[$doc:meta])*
        $row:ident in $scope:ident $name:literal {
            $($(#[$field_doc:meta])* $field:ident $(as $column:literal)?: $ty:ty = $cover:ident $(up_to $largest:ident)?,)+
        }
        key($($key:ident),+)
        $(index $index:ident $(as $index_name:literal)? ($($indexed:ident),+))*
        register($personal:literal, $basis:ident, $erasure:ident)
    ) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $row {
            $($(#[$field_doc])* pub $field: $ty,)+
        }

        #[allow(non_camel_case_types, dead_code, clippy::upper_case_acronyms)]
        const _: () = {
            use $crate::store::{self, Cell};

            enum Position { $($field,)+ }
            enum IndexPosition { $($index,)* }

            static TABLE: store::Table = store::Table {
                name: $name,
                scope: store::Scope::$scope,
                columns: &[$(store::Column {
                    name: [$($column,)? stringify!($field)][0],
                    largest: [$($crate::limits::$largest,)? $crate::limits::REASON][0],
                    ty: <$ty as Cell>::TYPE,
                    nullable: <$ty as Cell>::NULLABLE,
                    cover: store::Cover::$cover,
                    exported: <$ty as Cell>::exported,
                },)+],
                key: &[$(Position::$key as usize,)+],
                indexes: &[$(store::Index {
                    name: [$($index_name,)? stringify!($index)][0],
                    columns: &[$(Position::$indexed as usize,)+],
                },)*],
                personal_data: $personal,
                basis: store::Basis::$basis,
                erasure: store::Strategy::$erasure,
            };

            impl $row {
                pub const TABLE: &'static store::Table = &TABLE;
                $(pub const $index: usize = IndexPosition::$index as usize;)*
            }

            impl store::Stored for $row {
                fn table() -> &'static store::Table {
                    &TABLE
                }

                fn key(&self) -> Vec<store::Value> {
                    vec![$(self.$key.to_value(),)+]
                }

                fn to_row(&self) -> store::Row {
                    vec![$(self.$field.to_value(),)+]
                }

                fn from_row(row: store::Row) -> $crate::Result<Self> {
                    // A store without a fixed schema gives a row of an earlier format as it was written.
                    let mut values = row.into_iter();
                    Ok(Self {
                        $($field: Cell::from_value(values.next().unwrap_or(store::Value::Null)).ok_or_else(|| {
                            $crate::Error::damaged(concat!("bad value in ", $name, ".", stringify!($field)))
                        })?,)+
                    })
                }
            }
        };
    };
}
pub(crate) use table;
