CREATE TABLE "gateway_refusals" (
	"store_id" integer NOT NULL,
	"channel" text NOT NULL,
	"reason" text NOT NULL,
	"code" text NOT NULL,
	"refused_at" timestamp with time zone NOT NULL,
	"accepted_since" boolean NOT NULL,
	CONSTRAINT "gateway_refusals_store_id_channel_pk" PRIMARY KEY("store_id","channel")
);
--> statement-breakpoint
ALTER TABLE "payment_attempts" ADD COLUMN "deeplink_url" text;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "issuer" text;--> statement-breakpoint
ALTER TABLE "stores" ADD COLUMN "payments_off" text[] DEFAULT '{"BCA"}' NOT NULL;--> statement-breakpoint
ALTER TABLE "gateway_refusals" ADD CONSTRAINT "gateway_refusals_store_id_stores_id_fk" FOREIGN KEY ("store_id") REFERENCES "public"."stores"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" DROP COLUMN "refund_handle";--> statement-breakpoint
UPDATE "stores" SET "payments_off" = array_remove(ARRAY[CASE WHEN NOT "bca_transfers" THEN 'BCA' END, CASE WHEN NOT "qr_payments" THEN 'OQ' END], NULL);--> statement-breakpoint
ALTER TABLE "stores" DROP COLUMN "bca_transfers";--> statement-breakpoint
ALTER TABLE "stores" DROP COLUMN "qr_payments";