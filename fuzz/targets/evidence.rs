#![cfg_attr(fuzzing, no_main)]

keepfor_fuzz::target!(evidence);
