CREATE TABLE "group_goods" (
	"group_id" integer PRIMARY KEY NOT NULL,
	"kind" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "whatsapp_recipients" (
	"phone_number_id" text NOT NULL,
	"recipient" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "whatsapp_recipients_phone_number_id_recipient_pk" PRIMARY KEY("phone_number_id","recipient")
);
--> statement-breakpoint
ALTER TABLE "courier_quotes" ALTER COLUMN "rates" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "one_time_codes" ADD COLUMN "sealed_code" "bytea";--> statement-breakpoint
ALTER TABLE "courier_bookings" ADD COLUMN "price" bigint;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "whatsapp_tracking" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "outlets" ADD COLUMN "postal_code" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "stores" ADD COLUMN "is_sample" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stores" ADD COLUMN "goods_kind" text DEFAULT 'others' NOT NULL;--> statement-breakpoint
ALTER TABLE "group_goods" ADD CONSTRAINT "group_goods_group_id_product_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."product_groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- Only the sample store was installed with past orders, and only those are guests' orders without a key.
UPDATE "stores" SET "is_sample" = true, "goods_kind" = 'food_and_drink'
WHERE "url_id" = 'demo' AND EXISTS (
	SELECT FROM "orders" JOIN "customers" ON "customers"."id" = "orders"."customer_id"
	WHERE "orders"."store_id" = "stores"."id" AND "orders"."idempotency_key" = '' AND "customers"."kind" = 'guest'
);--> statement-breakpoint
-- An address that ends with its postal code has already given it.
UPDATE "outlets" SET "postal_code" = coalesce(substring("address" from '(?i)[ ,]([1-9][0-9]{4})[ ,.]*(?:indonesia)?[ .]*$'), '');--> statement-breakpoint
DELETE FROM "courier_quotes";
