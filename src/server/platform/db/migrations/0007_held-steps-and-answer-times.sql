ALTER TABLE "order_logs" ADD COLUMN "step_id" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "placed_while_open" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "answer_by" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "held_step" jsonb;