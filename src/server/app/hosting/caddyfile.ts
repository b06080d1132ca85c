interface Proxying {
  domain: string
  /** Where Etalase listens, as `host:port`. */
  upstream: string
  isLocal: boolean
}

export function caddyfile({ domain, upstream, isLocal }: Proxying): string {
  return `{
	admin off
	skip_install_trust${isLocal ? '\n\tlocal_certs' : ''}

	# A name gets a certificate only once a store has proven it, or been granted it.
	on_demand_tls {
		ask http://${upstream}/healthz/domain
	}

	# An address or a header may hold a tracking token, or a shopper's location.
	log {
		format filter {
			wrap json
			fields {
				request delete
			}
		}
	}
}

(etalase) {
	# Requests wait through a restart or an upgrade.
	route {
		# A failed try uses up a request's body, so an order first waits for any answer to a GET.
		@writes not method GET HEAD OPTIONS
		reverse_proxy @writes ${upstream} {
			method GET
			rewrite /healthz?
			lb_try_duration 60s
			handle_response {
				vars answered true
			}
		}
		reverse_proxy ${upstream} {
			lb_try_duration 60s
		}
	}
}

${domain} {
	import etalase
}

https:// {
	tls {
		on_demand
	}
	import etalase
}
`
}
