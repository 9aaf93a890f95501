permit (principal, action == Action::"start", resource) when { principal.purposes.contains(context.purpose) };
forbid (principal, action, resource) when { resource.restricted };
forbid (principal, action, resource) when { resource.objections.contains(context.purpose) };
