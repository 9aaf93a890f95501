//! A table is declared once, with its place in the register. The schema, exports and the purge follow from that.

use serde::{Deserialize, Serialize};

use super::{Row, Value};
use crate::Result;

/// Which [`Value`] a column holds when it is not null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    /// A signed 64-bit integer.
    Int,
    /// UTF-8 without NUL.
    Text,
    /// Any bytes.
    Bytes,
}

/// How a column is protected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    /// Sealed, so the store sees only ciphertext.
    Encrypted,
    /// Personal, but searchable.
    LookupKey,
    /// Readable on purpose.
    MetadataOnly,
}

/// A table's lawful basis by default. A tenant can choose any [`TableBasis`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// Needed to perform a contract.
    Contract,
    /// Needed to comply with the law.
    LegalObligation,
    /// Needed for an interest that the person's own do not override.
    LegitimateInterest,
    /// The table holds no personal data.
    NotApplicable,
}

/// A table's lawful basis. A tenant can override the default.
// A variant cannot be added to `Basis`, which released programs may match on in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema), schemars(rename = "Basis"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableBasis {
    /// Needed to perform a contract.
    Contract,
    /// Needed to comply with the law.
    LegalObligation,
    /// Needed for an interest that the person's own do not override.
    LegitimateInterest,
    /// The table holds no personal data.
    NotApplicable,
    /// The person has agreed to it.
    Consent,
}

impl From<Basis> for TableBasis {
    fn from(basis: Basis) -> Self {
        match basis {
            Basis::Contract => Self::Contract,
            Basis::LegalObligation => Self::LegalObligation,
            Basis::LegitimateInterest => Self::LegitimateInterest,
            Basis::NotApplicable => Self::NotApplicable,
        }
    }
}

impl TableBasis {
    pub(crate) fn without_consent(self) -> Basis {
        match self {
            Self::Contract => Basis::Contract,
            Self::LegalObligation => Basis::LegalObligation,
            Self::LegitimateInterest => Basis::LegitimateInterest,
            Self::NotApplicable | Self::Consent => Basis::NotApplicable,
        }
    }
}

/// What an erasure does to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// The subject's rows are removed.
    Delete,
    /// The row stays and its key goes.
    CryptoShred,
    /// An erasure leaves the table alone.
    NotApplicable,
}

/// Whom a table's rows belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Each row is one tenant's, under that tenant's number.
    Tenant,
    /// About the store as a whole.
    Store,
}

/// A declared column. A store adds `tenant` before the declared ones.
#[derive(Debug)]
pub struct Column {
    /// As it is stored. It may be a word that SQL reserves.
    pub name: &'static str,
    /// What its values are.
    pub ty: ColumnType,
    /// Whether it may hold [`Value::Null`].
    pub nullable: bool,
    /// How the register says that it is protected.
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
    /// Unique within its table only.
    pub name: &'static str,
    /// Positions in [`Table::columns`], in the order that the index sorts by.
    pub columns: &'static [usize],
}

/// All that a store needs to make a table, with its entry in the register.
#[derive(Debug)]
pub struct Table {
    /// As it is stored. It may be a word that SQL reserves.
    pub name: &'static str,
    /// Whether its rows are a tenant's or the store's.
    pub scope: Scope,
    /// In the order of a [`Row`]'s values.
    pub columns: &'static [Column],
    /// A key of one `Int` column is from 0 up to 2^40, so a store may pack it with the tenant's number.
    pub key: &'static [usize],
    /// The other orders that it can be scanned in. A store may keep an index's position, so a released one never moves.
    pub indexes: &'static [Index],
    /// What it holds about people, in words, for the register.
    pub personal_data: &'static str,
    /// Its lawful basis, unless a tenant chooses another.
    pub basis: Basis,
    /// What an erasure does to its rows.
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

    /// The position of the column that authenticates the others, if there is one.
    pub(crate) fn mac_column(&self) -> Option<usize> {
        self.columns.len().checked_sub(1).filter(|&last| self.columns[last].name == "mac")
    }

    /// The values of a whole row's key columns, in the key's order.
    pub fn key_of(&self, row: &[Value]) -> Vec<Value> {
        self.key.iter().map(|&column| row[column].clone()).collect()
    }
}

/// A row as a struct.
pub trait Stored: Sized + Clone {
    /// The table that such rows are in.
    fn table() -> &'static Table;
    /// The values of its key columns, in the key's order.
    fn key(&self) -> Vec<Value>;
    /// One value for each declared column.
    fn to_row(&self) -> Row;
    /// Fails as damage if a value does not fit its field.
    fn from_row(row: Row) -> Result<Self>;
}

/// Declares a row type and its table. Each index becomes a constant of the type, for scans to name.
///
/// `as` gives the stored name where that differs, and `up_to` names the limit of a column whose values can be large.
/// `authenticated_in(mac)` adds a last column that the type does not show, and that transactions fill and check.
macro_rules! table {
    (
        $(#[$doc:meta])*
        $row:ident in $scope:ident $name:literal {
            $($(#[$field_doc:meta])* $field:ident $(as $column:literal)?: $ty:ty = $cover:ident $(up_to $largest:ident)?,)+
        }
        key($($key:ident),+)
        $(index $index:ident $(as $index_name:literal)? ($($indexed:ident),+))*
        $(authenticated_in($mac:ident))?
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
                },)+ $(store::Column {
                    name: stringify!($mac),
                    largest: 16,
                    ty: store::ColumnType::Bytes,
                    nullable: true,
                    cover: store::Cover::LookupKey,
                    exported: <Vec<u8> as Cell>::exported,
                })?],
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
                /// The declaration of the table that such rows are in.
                pub const TABLE: &'static store::Table = &TABLE;
                $(
                    #[doc = concat!("The position of the index on", $(" `", stringify!($indexed), "`",)+ ".")]
                    pub const $index: usize = IndexPosition::$index as usize;
                )*
            }

            impl store::Stored for $row {
                fn table() -> &'static store::Table {
                    &TABLE
                }

                fn key(&self) -> Vec<store::Value> {
                    vec![$(self.$key.to_value(),)+]
                }

                #[inline(never)]
fn to_row(&self) -> store::Row {
                    $(let $mac = store::Value::Null;)?
                    vec![$(self.$field.to_value(),)+ $($mac)?]
                }

                #[inline(never)]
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
