import { anyOf } from '../detector.js';

/** How the common frameworks, and most projects' own helpers, spell access control. Each group is the name to show. */

/** Something that stops a request, and that has no other use. */
export const GUARD = anyOf(
  // Decorators and attributes: Django, Flask, Spring, Jakarta, NestJS, ASP.NET and Symfony.
  /^@((?:\w{1,30}\.)?\w{0,30}(?:login|permissions?|staff_member|admin|auth|roles?|superuser|jwt|token|sudo)_required|requires?_\w{0,20}(?:login|auth|admin|perm|role|sudo|scope)\w{0,20}|user_passes_test|csrf_protect|authori[sz]e\w{0,20})\b/,
  /^@(PreAuthorize|PostAuthorize|Secured|RolesAllowed|DenyAll|Authenticated|UseGuards|Roles|RequiresPermissions|IsGranted)\b/,
  /[[ ](Authorize|(?:Auto)?ValidateAnti[Ff]orgeryToken|IsGranted)[\](,]/,
  /\b((?:LoginRequired|PermissionRequired|UserPassesTest)Mixin|IsAuthenticated(?:OrReadOnly)?(?=[,\])])|IsAdminUser|permission_required(?= ?=))\b/,
  /\bDepends\((\w{0,20}(?:current_\w{0,12}user|admin|auth|verify_token)\w{0,20})/,
  /\b(login_required|staff_member_required)\(/,
  // Rails, Pundit, CanCanCan and Phoenix.
  /^(?:(?:prepend_)?before_action|plug)[ (]:(\w{0,30}(?:authenticate|authori[sz]e|require_\w{0,20}(?:user|login|logged|admin|mod|owner)|verify_\w{0,20}(?:user|owner|mfa)|signed_in|logged_in|correct_user)[\w!]{0,30})/,
  /(?:^|[ >.:])(authorize!?|policy_scope|load_and_authorize_resource|authenticate_\w{1,20}!|authorizeResource|authorizeForUser|AuthorizeAsync)(?:\(| [@:A-Za-z]|$)/,
  // Laravel and Symfony.
  /\b(Gate::authorize|denyAccessUnlessGranted)\(/,
  /'?[mM]iddleware'?(?:\(| => )\[?(?:'[\w:.,-]{1,40}', ?){0,4}'((?:auth|can|role|permission|admin|verified|signed)\b[\w:.,-]{0,40})'/,
  // Spring Security and ASP.NET's endpoints.
  /\b(hasRole|hasAnyRole|hasAuthority|hasAnyAuthority|RequireAuthorization|RequireRole|RequireClaim|IsInRole)\(|\.(authenticated|denyAll)\(\)/,
  // Pyramid, and Rocket's or Axum's guards, which are the types of a handler's arguments.
  /^(permission)=[\w"']/,
  /(?:^|[(,] ?)_?\w{1,20}: ((?:Admin|Owner|Moderator|Manager|Authenticated|Auth(?=User))(?:User|Headers|Guard|Token|Session|Claims)?)(?:[,)]|$)/,
  // Helpers that say what they do: requireAdmin, check_permission, ensureLoggedIn, passport.authenticate.
  /\b((?:[rR]equires?|req|[eE]nsure|[cC]heck|[vV]erify|[aA]ssert|[eE]nforce|must|Must|[vV]alidate)_?\w{0,24}?(?:[aA]uth(?:enticat\w{1,4}|ori[sz]\w{1,6}|[nz])?|[aA]dmin|[pP]erm(?:ission)?s?|[rR]oles?|[lL]og(?:ged)?_?[iI]n|[sS]ign(?:ed)?_?[iI]n|[oO]wner(?:ship)?|[aA]ccess|[pP]rivileges?|[wW]riter?(?=[,)(])|mod_action))\b(?![:.]| ?=[^=])/,
  /\b(passport\.authenticate|(?:fastify|app|server)\.authenticate|[aA]uth(?:entication|orization)?Middleware)\b/,
  // Words that are a guard only as middleware: after a route's path, or in `use`.
  /(?:\/[^'"]{0,200}['"], ?(?:[\w.]{1,40}, ?){0,3}|\.[uU]se\()(auth|authenticate(?:Token|JWT|User)?|isAuthenticated|isLoggedIn|isAdmin|protect)[,)(]/,
);

/** A question about rights. It is a guard where it is a condition; elsewhere it may only choose what to show. */
export const QUESTION = anyOf(
  /\b((?:[iI]s|[hH]as)_?\w{0,16}?(?:[aA]dmin(?:istrator)?|[sS]uper_?[uU]ser|[sS]taff|[mM]oderator|[oO]wner(?:ship)?|[aA]uthenticated|[aA]uthori[sz]ed|[pP]erms?|[pP]ermissions?|(?<![iI]s)[rR]ole|[aA]ccess|[pP]rivileges?|[sS]cope)(?:_?[tT]o\w{0,20}|ible\w{0,20})?)\b/,
  /\b((?:user)?[cC]an_?(?:[vV]iew|[rR]ead|[wW]rite|[eE]dit|[uU]pdate|[dD]elete|[cC]reate|[mM]anage|[aA]ccess|[aA]dmin|[tT]ransfer|[mM]oderate)\w{0,30}\??)\(/,
  /(?:->|\.)(can|cannot|cant)\(['"]|\b(Gate::(?:allows|denies|check|any)|isGranted|userCan|tokenCan|can\?|cannot\?|current_user\.admin\?|is_\w{1,20}_by_user\?)/,
);
export const CONDITION =
  /^(?:\} ?)?(?:else ?)?(?:if|elif|elsif|unless|abort_if|abort_unless|throw_unless)\b|^(?:return|raise|head|redirect_to) .{0,120}\b(?:if|unless) |^(?:return|&&|\|\||and |or )|(?:&&|\|\|)$/;

/** A record compared with, or looked up by, the user who asks. */
export const OWNERSHIP = anyOf(
  /[.>](?:user|owner|author|creator|tenant|created_?[bB]y|User|Owner|Author|Creator|Tenant)(?:_id|_uuid|Id|ID|\.id|\.ID)? ?(?:!==?|===?) ?(?!null|nil|None|undefined|0|["'])[\w$@.>()-]{0,40}(?:[uU]ser|[aA]uth|[sS]ession)/,
  /(?:[uU]ser|[aA]uth)(?:\(\))?(?:\.|->)(?:id|ID|Id|uuid)(?:\(\))? ?(?:!==?|===?) ?[\w$@.>-]{1,40}(?:user|owner|author|creator|User|Owner|Author|Creator)(?:_id|_uuid|Id|ID)\b/,
  /\b(?:AND|WHERE|and|where) (?:\w{1,20}\.)?(?:user|owner|tenant)_id ?= ?[$?:@]/,
  /(?:\b|__)(?:owner|user|author|created_by)(?:_id)?=(?:self\.)?request\.user\b/,
  /where\(['"](?:user|owner|tenant)_id['"], ?(?:'=', ?)?(?:auth\(|Auth::|\$request->user|\$user->)/,
  /\b(?:current_user|request\.user|user\(\))(?:\.|->)\w{1,30}(?:\(\))?(?:\.|->)(?:find|get\(|findOrFail)/,
  /\.(?:restrict|for_user|visible_to|accessible_by|owned_by|scoped?_to)\((?:self\.)?(?:request\.user|current_|user\b)/,
  /\b(?:user|owner)(?:Id|_id): ?(?:req\.user|session\.user|ctx\.user|current_user)\.id/,
);

/** The answer to a request that is not allowed. */
export const REFUSAL = anyOf(
  /\b(?:raise|throw new|throw) [\w.\\]{0,40}(?:PermissionDenied|Forbidden|Unauthori[sz]ed|AccessDenied|NotAuthori[sz]ed|Authorization(?:Exception|Error))/,
  /\breturn [\w.:(]{0,40}(?:Forbid(?:den)?|[uU]nauthori[sz]ed|forbidden)\b/,
  /\b(?:abort|status|sendStatus|code|AbortWithStatus|AbortWithError|Status|Error)\((?:40[13]\b|http\.Status(?:Forbidden|Unauthorized))|abort_(?:if|unless)\(.{1,200}, ?40[13]\b|head :(?:forbidden|unauthorized)|codes\.PermissionDenied/,
  /\b(?:err!|bail!|Err)\([^)]{0,80}(?:[pP]ermission|[nN]ot (?:allowed|authori[sz]ed)|Forbidden|Unauthori[sz]ed)/,
);

/** Middleware that protects every request. */
export const PROTECTION = anyOf(
  /(?<!function )\b(helmet|csurf|csrf|csrfProtection|[cC]srf\.Protect|[cC][sS][rR][fF]Middleware|(?:New)?CrossOriginProtection|crossOriginProtection|secureHeaders|rateLimit(?:er)?)(?:\(|\)|,|\.\w{1,20}\()/,
  /\b(CsrfViewMiddleware|XFrameOptionsMiddleware|SecurityMiddleware|LoginRequiredMiddleware|CSRFProtect|VerifyCsrfToken|ValidateCsrfToken|protect_from_forgery)\b/,
  /\.(UseAuthentication|UseAuthorization|UseAntiforgery|UseHsts|UseHttpsRedirection|UseRateLimiter)\(|\b(require_csrf)=True/,
);

/** An exemption from a check on who may make a request. */
export const EXEMPTION = anyOf(
  /(?:\[|, |\)\.)(AllowAnonymous)\b|\b(permitAll|PermitAll|IgnoreAntiforgeryToken|AllowAny|csrf_exempt|login_not_required|skip_forgery_protection|skip_authorization|allow_unauthenticated_access|PUBLIC_ACCESS)\b|^@(Public)\(\)/,
  /\b(skip_before_action :(?:authenticate|authori[sz]e|verify_authenticity|require_(?:login|user|admin))\w{0,20})/,
  /\b(csrf\(\)\.disable|csrf\.disable|csrf\(AbstractHttpConfigurer::disable|csrf\(\w{1,12} -> \w{1,12}\.disable|csrf \{ (?:it\.)?disable|require_csrf=False|WTF_CSRF_ENABLED = False|withoutMiddleware|(?:permission|authentication)_classes = (?:\[\]|\(\)))/,
);

/** A setting that turns a protection off. */
export const UNSAFE_SETTING = anyOf(
  /\b(InsecureSkipVerify)(?::| =) {0,20}true|\b(rejectUnauthorized): ?false|\b(verify=False)|\b(VERIFY_NONE|NoopHostnameVerifier|DangerousAcceptAnyServerCertificateValidator)\b/,
  /\b(danger_accept_invalid_certs)\(true|\b(CURLOPT_SSL_VERIFYPEER)(?:,| =>) ?(?:false|0)|\b(verify_signature)(?:["']: |=)False/,
  /\b(CORS_(?:ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL)) = True|\b((?:SESSION|CSRF)_COOKIE_(?:SECURE|HTTPONLY)) = False|\b(force_ssl) = false|\b(Validate(?:Issuer|Audience|Lifetime|IssuerSigningKey)) = false/,
);

/** It lets every site call the server. A public API means to, so it is less alarming than an unsafe setting. */
export const ANY_ORIGIN = anyOf(
  /Access-Control-Allow-Origin["']?[\],:= ]{1,5}["']\*["']|\bAllowAnyOrigin\(|\bAllowAllOrigins: {1,20}true/,
  /\b(?:cors\(\{ ?origin|allow_origins|[aA]llow(?:ed)?Origins)[:=( ]{1,20}(?:\[\]string\{|\[)?["']\*["']/,
);

/** A right that is declared, or handed to a role. */
export const GRANT = anyOf(
  /^((?:Permissions?|Privileges?|Policies|Scopes?)(?:\.|::)\w{3,60}),$/,
  /\b(?:givePermissionTo|Gate::define|assign_perm|attachPermission|AddPolicy)\(['"]?([\w.:-]{1,60})/,
  /^(?:can|cannot) (:\w{1,30}, \w{1,40})/,
);
