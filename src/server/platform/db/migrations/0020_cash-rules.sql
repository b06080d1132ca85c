ALTER TABLE "orders" ADD COLUMN "cash_tendered" bigint;--> statement-breakpoint
ALTER TABLE "outlets" ADD COLUMN "cash" jsonb DEFAULT '{"counter":"anyone","delivery":"anyone"}'::jsonb NOT NULL;--> statement-breakpoint
UPDATE "outlets" SET "cash" = jsonb_build_object('counter', 'anyone', 'delivery', CASE WHEN "cash_on_delivery" THEN 'members' ELSE 'nobody' END);--> statement-breakpoint
ALTER TABLE "outlets" DROP COLUMN "cash_on_delivery";
