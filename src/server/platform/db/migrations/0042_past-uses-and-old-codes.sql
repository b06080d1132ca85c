CREATE TABLE "past_uses" (
	"store_id" integer NOT NULL,
	"hash" text NOT NULL,
	"uses" integer NOT NULL,
	CONSTRAINT "past_uses_store_id_hash_pk" PRIMARY KEY("store_id","hash")
);
--> statement-breakpoint
ALTER TABLE "vouchers" ADD COLUMN "old_codes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "past_uses" ADD CONSTRAINT "past_uses_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "public"."stores"("id") ON DELETE cascade ON UPDATE no action;