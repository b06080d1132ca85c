CREATE TABLE "domain_claims" (
	"store_id" integer NOT NULL,
	"domain" text NOT NULL,
	"proof" text NOT NULL,
	CONSTRAINT "domain_claims_store_id_domain_pk" PRIMARY KEY("store_id","domain")
);
--> statement-breakpoint
ALTER TABLE "domain_claims" ADD CONSTRAINT "domain_claims_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "public"."stores"("id") ON DELETE cascade ON UPDATE no action;